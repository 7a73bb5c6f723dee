// Answers the page's requests about a problem.
#pragma once

#include <string>
#include <vector>

#include "../../common/problem.hpp"
#include "../../verdicts/seal.hpp"
#include "../boxes/boxes.hpp"
#include "../engine/request.hpp"
#include "desk.hpp"
#include "sources.hpp"

namespace puri::web {

class Server {
 public:
  Server(const std::vector<Problem>& problems, verdicts::Runner& runner)
      : problems_(problems), desk_(runner) {}

  /// Writes the reply's file, and returns its text: "" for an unknown request.
  std::string answer(const Request& request, const Sink& file) {
    const std::string command = request.text("command");
    if (command == "kinds") {
      return json::array(request.texts("paths"), kind_of_file);
    }
    if (command == "build") return next_try(request);
    if (command == "explain") {
      return json::words(verdicts::explain({0, request.text("fault")}));
    }
    if (command == "probe") return desk_.probe(file);
    if (command == "note") return desk_.note(request, file);
    if (command == "conclude") return desk_.reply();
    const std::string name = request.text("problem");
    for (const Problem& problem : problems_) {
      if (problem.program.name != name) continue;
      if (command == "solve") return solve(problem, request, file);
      if (command == "check") return check(problem, request);
      if (command == "draw") return draw(problem, request);
      if (command == "judge") return desk_.judge(problem, request, file);
      if (command == "growth") return desk_.growth(problem, request);
      if (command == "limits") return Desk::limits(problem, request);
      if (command == "run") return desk_.run(problem, request);
    }
    return "";
  }

 private:
  static std::string solve(const Problem& problem, const Request& request,
                           const Sink& file) {
    Reader input(request.open("input"));
    const Panel panel = solved(problem.program, input, file);
    if (!input.ok()) return panel.status;
    Reader again(request.open("input"));
    return panel.status + panel.controls + drawn(problem, again);
  }

  static std::string check(const Problem& problem, const Request& request) {
    if (const auto reason = verdicts::broken_seal(problem)) {
      return say(*reason, "bad");
    }
    Reader input(request.open("input"));
    Reader output(request.open("output"), {.limit = output_limit});
    Reader again(request.open("input"));
    return element(
        "div", "",
        verdict_html(problem.check(input, output)) + input_named(again));
  }

  /// The figure, or "" where there is none.
  static std::string draw(const Problem& problem, const Request& request) {
    Reader input(request.open("input"));
    const std::string svg =
        written([&](Writer& output) { problem.draw(input, output); });
    return svg.empty() ? "" : input_picture(svg);
  }

  const std::vector<Problem>& problems_;
  Desk desk_;
};

}  // namespace puri::web

#ifdef PURI_WEB_TESTS
#include "../../dice/book/dice_pictures.hpp"
#include "../../verdicts/function_runner.hpp"

namespace puri::web {
namespace {

/// The reader's program forgets the lone die.
struct Visit {
  std::vector<Problem> problems{dice::problem()};
  verdicts::FunctionRunner runner{dice::solve<dice::forgets_lone_die>};
  Server server{problems, runner};
  std::string file;

  Visit() { dice::pictures::attach(problems[0]); }

  std::string judge(Fields fields = {}) {
    fields.insert({{"built", "true"}});
    return ask("judge", std::move(fields));
  }

  std::string run(const std::string& input) {
    return ask("run", {{"input", input},
                       {"run.output", runner.run(input, {}).output}});
  }

  std::string check(const std::string& input, const std::string& output) {
    return ask("check", {{"input", input}, {"output", output}});
  }

  std::string ask(const char* command, Fields fields = {}) {
    fields.insert({{"command", command}, {"problem", "dice"}});
    file.clear();
    return server.answer(request_of(fields), [&](std::string_view bytes) {
      file += bytes;
      return true;
    });
  }
};

}  // namespace

TEST_CASE("the solving box gives the program's bytes or its error") {
  Visit visit;
  visit.problems[0].draw = puri::detail::no_figure;
  const std::string html = visit.ask("solve", {{"input", "2 1 2 3 4 5 6"}});
  CHECK(visit.file == "36\n");
  CHECK(shows(html, "first line is 36 (3 bytes"));
  CHECK(shows(html, "no figure"));
  CHECK(shows(visit.ask("solve", {{"input", "0"}}),
              "dice: " + escaped(output_of(dice::solve<>, "0"))));
  CHECK(visit.file.empty());
}

TEST_CASE("the checking box names each kind of verdict") {
  Visit visit;
  const std::string input = "2 1 2 3 4 5 6";
  CHECK(shows(visit.check(input, "36"), "Accepted: "));
  CHECK(shows(visit.check(input, "35"), "Wrong answer: "));
  CHECK(shows(visit.check(input, "x"), "Malformed output: "));
  CHECK(shows(visit.check("x", "36"), "Bad input: "));
  CHECK(shows(verdict_html({Status::wrong, {}, 18}), "Points: 18"));
}

TEST_CASE("the checking box names the input by its first words") {
  Visit visit;
  const auto names = [&](const std::string& input, const std::string& start) {
    return shows(visit.check(input, "36"), "literal\">" + start + '<');
  };
  CHECK(names("2\r\n1 2 3 4 5 6\r\n", "2 / 1 2 3 4 5 6"));
  CHECK(names("<b>", "&#60;b&#62;"));
  CHECK(names(std::string(99, '7'), std::string(48, '7') + " …"));
}

TEST_CASE("the workbench gets the shrunk input with its figure and its link") {
  Visit visit;
  const std::string json = visit.judge();
  CHECK(json.starts_with(R"({"outcome":{"verdict":"wrong_answer","score":0,)"));
  CHECK(shows(json, "\"chapters/dice/mistakes.html#dice-forgets-lone-die\""));
  CHECK(visit.file.starts_with("1\n"));
  CHECK(shows(visit.ask("draw", {{"input", visit.file}}), "<svg"));
  CHECK(visit.ask("draw", {{"input", "0"}}).empty());
}

TEST_CASE("a file that is marked gets a row even if it is not judged") {
  Visit visit;
  CHECK_FALSE(shows(visit.judge(), "\"row\""));
  CHECK(shows(visit.judge({{"obstacle.en", "why"}, {"markAs", "=a.c"}}),
              R"(\u0022'=a.c\u0022,\u0022Not judged\u0022,\u0022\u0022,)"));
}

TEST_CASE("a run is checked only if its input is a valid one") {
  Visit visit;
  CHECK(shows(visit.run("2 1 2 3 4 5 6"), "right for this input"));
  CHECK(shows(visit.run("1 1 2 3 4 5 6"), "says 13, but the answer is 15"));
  CHECK(shows(visit.run("0"), "cannot be checked: input line 1"));
}

TEST_CASE("a checked run adds its finding or takes the verdict back") {
  Visit visit;
  CHECK(
      visit.judge().ends_with(R"("findings":[],"errors":[],"inspect":true})"));
  CHECK(shows(visit.ask("probe"), R"("seconds":2,)"));
  CHECK(visit.file.starts_with("1\n"));
  CHECK(visit.ask("note", {{"run.finding.fault", "null"},
                           {"run.finding.line", "9"}}) == "null");
  CHECK(shows(visit.ask("conclude"), "Warning (line 9)"));
  visit.run("1 1 2 3 4 5 6");
  visit.ask("note", {{"run.obstacle.en", "too narrow"}});
  CHECK(shows(visit.ask("conclude"), "Not judged: too narrow"));
}

TEST_CASE("an outcome has its steps beside the book's and the limit") {
  verdicts::Report report;
  report.limits = {.cpu_seconds = 2, .steps = 8000};
  report.steps = 1234;
  const std::string json =
      as_json(outcome_of(dice::problem(), report, {}, "", 560));
  CHECK(shows(json, R"("steps":1234)"));
  CHECK(shows(json, "1,234. The book's solution: about 560. The limit: 8,000"));
}

TEST_CASE("measuring growth stops at the first wrong answer") {
  const std::string json = Visit().ask("growth");
  CHECK(shows(json, R"("points":[[1,0]])"));
  CHECK(shows(json, "Measuring stopped at N = 1. Wrong answer"));
}

TEST_CASE("a changed listing gives no verdict in the page") {
  Visit visit;
  visit.problems[0].changed_files = "code/dice/dice.hpp";
  const std::string input = "2 1 2 3 4 5 6";
  CHECK(shows(visit.check(input, "36"), "has changed"));
  CHECK(shows(visit.run(input), "not_judged"));
  CHECK(shows(visit.judge(), "not_judged"));
}

TEST_CASE("an unknown request gets an empty reply") {
  Visit visit;
  CHECK(visit.ask("solve", {{"problem", "go"}}).empty());
  CHECK(visit.ask("bake").empty());
}

}  // namespace puri::web
#endif
