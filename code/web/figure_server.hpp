// Answers the page's requests about a live figure.
#pragma once

#include <memory>
#include <string>

#include "../common/writer.hpp"
#include "figures.hpp"
#include "request.hpp"

namespace puri::web {

/// Keeps one live figure between requests.
class FigureServer {
 public:
  /// Writes the reply's file, and returns its text: "" for an unknown figure.
  std::string answer(const Request& request, const Sink& file) {
    const std::string command = whole(request(0));
    const std::string name = whole(request(1));
    const std::string value = whole(request(2));
    if (command == "vet") return fault_in(name, value);
    if (command == "open")
      figure_ = open_figure(name, value, whole(request(3)));
    if (!figure_) return "";
    if (command == "work") return figure_->work();
    if (command == "act") figure_->act(name, value);
    if (command == "amend") figure_->amend(name, value);
    const Panel panel = figure_->panel();
    file(panel.file);
    return panel.html();
  }

 private:
  std::unique_ptr<Figure> figure_;
};

}  // namespace puri::web

#ifdef PURI_WEB_TESTS
namespace puri::web {

TEST_CASE("a figure keeps its state from one request to the next") {
  FigureServer server;
  const auto ask = [&](const std::vector<std::string>& parts) {
    return server.answer(request_of(parts),
                         [](std::string_view) { return true; });
  };
  CHECK(ask({"act", "n", "2"}).empty());
  CHECK(ask({"open", "go", "", ""}).empty());
  CHECK(shows(ask({"open", "dice", "n=1 f=9", ""}), "sum is 15"));
  CHECK(shows(ask({"act", "a", "2"}), "sum is 16"));
  CHECK(shows(ask({"amend", "b", "4"}), "sum is 17"));
  CHECK(ask({"work", "", ""}) == "1 1 2 3 4 5 9\n1 1 4 3 4 5 9");
}

}  // namespace puri::web
#endif
