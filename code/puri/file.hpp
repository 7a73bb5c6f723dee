// Open files that close themselves, and whole files as strings.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "../common/files.hpp"
#include "refusal.hpp"

namespace puri::command {

/// Owns a descriptor, which no program that the judge starts will inherit.
class File {
 public:
  File() = default;
  explicit File(int descriptor) : descriptor_(descriptor) {
    fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
  }
  File(const std::string& path, int flags)
      : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) refuse_file(path, errno);
  }
  File(File&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  [[nodiscard]] struct stat status() const {
    struct stat facts{};
    fstat(descriptor_, &facts);
    return facts;
  }

  /// The next `count` bytes, or as many as come before the end.
  [[nodiscard]] std::string read(std::size_t count) const {
    std::string bytes(count, '\0');
    const Source source = file_source(descriptor_);
    std::size_t filled = 0;
    while (filled < count) {
      const std::ptrdiff_t more = source({&bytes[filled], count - filled});
      if (more <= 0) break;
      filled += static_cast<std::size_t>(more);
    }
    bytes.resize(filled);
    return bytes;
  }

  [[nodiscard]] bool write(std::string_view bytes) const {
    return file_sink(descriptor_)(bytes);
  }

 private:
  int descriptor_ = -1;
};

struct Pipe {
  File read_end;
  File write_end;
};

inline Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) refuse_file("pipe", errno);
  return {File(ends[0]), File(ends[1])};
}

/// Opens a file that the user named; `-` is standard input.
inline File open_to_read(const std::string& path) {
  File file = path == "-" ? File(dup(STDIN_FILENO)) : File(path, O_RDONLY);
  if (S_ISDIR(file.status().st_mode)) refuse_file(path, EISDIR);
  return file;
}

/// A file's last `most` bytes, which by default is all of it.
inline std::string read_file(const std::string& path,
                             std::int64_t most = INT64_MAX) {
  const File file(path, O_RDONLY);
  const std::int64_t size = file.status().st_size;
  const std::int64_t skipped = size > most ? size - most : 0;
  lseek(file.descriptor(), skipped, SEEK_SET);
  return file.read(static_cast<std::size_t>(size - skipped));
}

inline void replace_file(const std::string& path, std::string_view text) {
  const File file(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (!file.write(text)) refuse_file(path, errno);
}

/// Writes a file that does not exist yet, and removes it if that fails.
inline void create_file(const std::string& path, std::string_view text) {
  const File file(path, O_WRONLY | O_CREAT | O_EXCL);
  if (file.write(text)) return;
  const int error = errno;
  unlink(path.c_str());
  refuse_file(path, error);
}

}  // namespace puri::command
