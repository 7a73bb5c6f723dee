// Values through a pipe. Both of its ends are this program, so plain values
// travel as bytes.
#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

#include "../file.hpp"

namespace puri::command {

using Texts = std::vector<std::string>;

template <typename Value>
bool send(const File& pipe, const Value& value) {
  return pipe.write({reinterpret_cast<const char*>(&value), sizeof value});
}

template <typename Value>
bool receive(const File& pipe, Value& value) {
  const std::string bytes = pipe.read(sizeof value);
  if (bytes.size() < sizeof value) return false;
  std::memcpy(&value, bytes.data(), sizeof value);
  return true;
}

inline bool send(const File& pipe, const Texts& texts) {
  bool sent = send(pipe, texts.size());
  for (const std::string& text : texts) {
    sent = sent && send(pipe, text.size()) && pipe.write(text);
  }
  return sent;
}

inline bool receive(const File& pipe, Texts& texts) {
  std::size_t count = 0;
  bool whole = receive(pipe, count);
  while (whole && texts.size() < count) {
    std::size_t size = 0;
    whole = receive(pipe, size);
    texts.push_back(pipe.read(size));
    whole = whole && texts.back().size() == size;
  }
  return whole;
}

}  // namespace puri::command
