// From a student's file to the command that runs it.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../common/decoder.hpp"
#include "../verdicts/report.hpp"
#include "../verdicts/text.hpp"
#include "compiler.hpp"
#include "file.hpp"
#include "file_kind.hpp"
#include "process/keeper.hpp"
#include "refusal.hpp"

namespace puri::command {

/// Refuses a file that cannot be read, or that the judge cannot build.
inline FileKind kind_of(const std::string& file) {
  open_to_read(file);
  if (const auto kind = kind_named(file)) return *kind;
  throw Refusal{unknown_kind(file)};
}

struct Build {
  /// Empty if the file did not compile.
  std::vector<std::string> command;
  verdicts::Compiled compiled;
  /// The `-std` that took it.
  std::string standard = {};
};

/// Whether one compiler's run gave some of another's errors, and no others.
inline bool has_only_some_errors_of(std::string_view messages,
                                    std::string_view other) {
  const auto errors_in = [](std::string_view rest) {
    std::set<std::string_view> errors;
    while (!rest.empty()) {
      const std::string_view row = verdicts::take_line(rest);
      if (verdicts::holds(row, "error: ")) errors.insert(row);
    }
    return errors;
  };
  const auto some = errors_in(messages);
  const auto all = errors_in(other);
  return !some.empty() && some != all && std::ranges::includes(all, some);
}

/// A student's file, and the jobs that build it.
class Solution {
 public:
  /// No compiler reads UTF-16, so such a file gets a copy in `folder`.
  Solution(const std::string& file, const Folder& folder)
      : kind_(kind_of(file)), file_(file), path_(file) {
    // A compiler would take these for an option or a list of options.
    if (file.starts_with('-') || file.starts_with('@')) path_ = "./" + file;
    text_ = read_file(file, 16 * megabyte);
    if (!text_.starts_with("\xFF\xFE") && !text_.starts_with("\xFE\xFF"))
      return;
    text_ = puri::detail::Decoder().decode(text_).substr(1);
    path_ = folder.root / file_.filename();
    create_file(path_, text_);
  }

  [[nodiscard]] FileKind kind() const { return kind_; }

  [[nodiscard]] Job compile_job(std::vector<std::string> command,
                                const Folder& folder) const {
    command.insert(
        command.end(),
        {path_, "-iquote", std::filesystem::absolute(file_).parent_path(), "-o",
         folder.program(), "-pthread", "-lm"});
    return {command, Place::current, limits};
  }

  /// Tries each standard. If none takes it, the first one's errors are
  /// reported, less any that an older one does not give.
  [[nodiscard]] Build build(const Keeper& keeper, Language language) const {
    if (kind_ == FileKind::python) return check_python(keeper, language);
    const Compiler compiler(kind_);
    const std::vector<std::string> standards = compiler.standards();
    std::optional<std::string> refusal;
    std::string fewest;
    Build built{{}, {file_.filename(), text_}};
    for (const std::string& standard : standards) {
      const Outcome outcome = keeper.run(
          compile_job(compiler.plain(standard), keeper.folder()), "");
      built.compiled.messages = messages_of(outcome, keeper, language);
      if (!outcome.crashed()) {
        built.command = {keeper.folder().program()};
        built.standard = standard;
        built.compiled.standard = standard_name(standard);
        if (refusal) built.compiled.refused_as = standard_name(standards[0]);
        built.compiled.refusal = refusal.value_or("");
        return built;
      }
      const std::string& messages = built.compiled.messages;
      if (!refusal || has_only_some_errors_of(messages, fewest))
        fewest = messages;
      if (!refusal) refusal = messages;
      if (outcome.excess != Excess::none) break;
    }
    built.compiled.messages = fewest;
    return built;
  }

 private:
  static constexpr Limits limits{.cpu_seconds = 60,
                                 .idle_seconds = 60,
                                 .wall_seconds = 600,
                                 .memory_bytes = 2048 * megabyte,
                                 .file_bytes = 1024 * megabyte};

  static std::string messages_of(const Outcome& outcome, const Keeper& keeper,
                                 Language language) {
    // A compiler removes its own files as it fails, so ask for all their room.
    if (outcome.crashed()) keeper.folder().require_room(8 * megabyte);
    if (outcome.excess == Excess::none) {
      return File(keeper.folder().errors(), O_RDONLY).read(megabyte / 16);
    }
    return Message{
        "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.\n",
        "The compiler was stopped: it took too much time or memory.\n"}
        .in(language);
  }

  /// Checks the encoding and the syntax, and finds the interpreter behind any
  /// slow wrapper.
  [[nodiscard]] Build check_python(const Keeper& keeper,
                                   Language language) const {
    const std::string script =
        "import os, sys, tokenize; sys.tracebacklimit = 0; name = sys.argv[1]; "
        "compile(tokenize.open(name).read(), name, 'exec'); "
        "os.write(1, os.fsencode(sys.executable))";
    const Outcome outcome = keeper.run(
        {{"python3", "-I", "-c", script, path_}, Place::current, limits}, "");
    if (outcome.crashed()) {
      return {{}, {.messages = messages_of(outcome, keeper, language)}};
    }
    return {{read_file(keeper.folder().output()), "-B",
             std::filesystem::absolute(path_)},
            {}};
  }

  FileKind kind_;
  std::filesystem::path file_;
  /// What the compiler reads.
  std::filesystem::path path_;
  std::string text_;
};

}  // namespace puri::command
