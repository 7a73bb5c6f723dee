// What the workbench shows after Run or Judge. It travels as JSON, not as HTML,
// since the page stores it, and a stored file is anybody's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../verdicts/marks.hpp"
#include "../verdicts/wording.hpp"

namespace puri::web {

struct Outcome {
  verdicts::Result result;
  Message headline;
  std::vector<verdicts::Section> sections = {};
  int score = 0;
  /// Whether any test met the time limit.
  bool ran_late = false;
  /// For a class's marks: the headings, and this file's row.
  std::vector<verdicts::Row> table = {};
};

namespace detail {

inline std::string as_json(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string json = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || letter == '"' || letter == '\\') {
      json += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
    } else {
      json += letter;
    }
  }
  return json + '"';
}

inline std::string as_json(const Message& text) {
  return R"({"ko":)" + as_json(text.ko) + R"(,"en":)" + as_json(text.en) + '}';
}

inline std::string as_json(const verdicts::Row& row) {
  std::string cells;
  for (const Message& cell : row)
    cells += (cells.empty() ? "" : ",") + as_json(cell);
  const Message csv{verdicts::csv_line(row, Language::korean),
                    verdicts::csv_line(row, Language::english)};
  return R"({"cells":[)" + cells + R"(],"csv":)" + as_json(csv) + '}';
}

}  // namespace detail

inline std::string as_json(const Outcome& outcome) {
  using detail::as_json;
  constexpr std::array kinds{"file", "sentence", "link"};
  std::string sections;
  for (const auto& [kind, heading, body] : outcome.sections) {
    sections += sections.empty() ? "" : ",";
    sections += R"({"kind":)" + as_json(kinds[static_cast<int>(kind)]) +
                R"(,"heading":)" + as_json(heading) + R"(,"body":)" +
                as_json(body) + '}';
  }
  std::string marks;
  if (!outcome.table.empty()) {
    marks = R"(,"headings":)" + as_json(outcome.table[0]) + R"(,"row":)" +
            as_json(outcome.table[1]);
  }
  return R"({"verdict":)" + as_json(name_of(outcome.result).key) +
         R"(,"score":)" + std::to_string(outcome.score) + R"(,"headline":)" +
         as_json(outcome.headline) + R"(,"sections":[)" + sections +
         R"(],"late":)" + (outcome.ran_late ? "true" : "false") + marks + '}';
}

}  // namespace puri::web

#ifdef PURI_WEB_TESTS
namespace puri::web {

TEST_CASE("no text can end its own JSON string") {
  CHECK(detail::as_json("\"가\\\n") == R"("\u0022가\u005c\u000a")");
}

}  // namespace puri::web
#endif
