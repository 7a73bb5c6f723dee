// One line on the terminal that says what the judge is doing.
#pragma once

#include <unistd.h>

#include <string>

#include "../common/files.hpp"
#include "../common/message.hpp"

namespace puri::command {

/// Prints nothing unless standard error is a terminal, and erases itself.
class Progress {
 public:
  explicit Progress(Language language, bool wanted = true)
      : language_(language),
        on_terminal_(wanted && isatty(STDERR_FILENO) == 1) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { show({}); }

  void show(const Message& text) const {
    if (on_terminal_) file_sink(STDERR_FILENO)("\r\x1B[K" + text.in(language_));
  }

 private:
  Language language_;
  bool on_terminal_;
};

}  // namespace puri::command
