// Answers the page's requests about a problem.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../common/problem.hpp"
#include "../verdicts/seal.hpp"
#include "boxes.hpp"
#include "request.hpp"
#include "workbench.hpp"

namespace puri::web {

class Server {
 public:
  Server(const std::vector<Problem>& problems, verdicts::Runner& runner)
      : problems_(problems), runner_(runner) {}

  /// Writes the reply's file, and returns its text: "" for an unknown request.
  std::string answer(const Request& request, const Sink& file) {
    const std::string command = whole(request(0));
    const std::string name = whole(request(1));
    for (const Problem& problem : problems_) {
      if (problem.program.name != name) continue;
      if (command == "solve") return solve(problem, request, file);
      if (command == "check") return check(problem, request);
      if (command == "draw") return draw(problem, request);
      return work(command, problem, request, file);
    }
    return "";
  }

 private:
  static std::string solve(const Problem& problem, const Request& request,
                           const Sink& file) {
    Reader input(request(2));
    const Panel panel = solved(problem.program, input, file);
    if (!input.ok()) return panel.status;
    Reader again(request(2));
    return panel.status + panel.controls + drawn(problem, again);
  }

  static std::string check(const Problem& problem, const Request& request) {
    if (const auto reason = verdicts::broken_seal(problem)) {
      return say(*reason, "bad");
    }
    Reader input(request(2));
    Reader output(request(3), {.limit = output_limit});
    Reader again(request(2));
    return element(
        "div", "",
        verdict_html(problem.check(input, output)) + input_named(again));
  }

  /// The figure, or "" where there is none.
  static std::string draw(const Problem& problem, const Request& request) {
    Reader input(request(2));
    const std::string svg =
        written([&](Writer& output) { problem.draw(input, output); });
    return svg.empty() ? "" : input_picture(problem, svg);
  }

  /// The workbench's requests: see docs/workbench.md.
  std::string work(const std::string& command, const Problem& problem,
                   const Request& request, const Sink& file) {
    const auto text = [&](int part) { return whole(request(part)); };
    if (command != "run" && command != "judge" && command != "reject" &&
        command != "give-up") {
      return "";
    }
    verdicts::Options options = read_options(text(2));
    const std::string marked_file = text(3);
    options.every_group = !marked_file.empty();
    const verdicts::Compiled compiled{text(4), text(5), text(6),
                                      text(7), text(8), text(9)};
    if (command == "run") {
      Outcome outcome = run_once(problem, runner_, options, text(10));
      add_remarks(outcome.sections, verdicts::warning_title,
                  remarks_on(compiled));
      return as_json(outcome);
    }
    verdicts::Judge judge(problem, options, compiled);
    const verdicts::Report report = command == "judge" ? judge.run(runner_)
                                    : command == "reject"
                                        ? judge.reject()
                                        : judge.give_up({text(10), text(11)});
    file(inputs_of(report));
    return as_json(outcome_of(problem, report, options, marked_file));
  }

  const std::vector<Problem>& problems_;
  verdicts::Runner& runner_;
};

}  // namespace puri::web

#ifdef PURI_WEB_TESTS
#include "../dice/judging.hpp"
#include "../verdicts/function_runner.hpp"

namespace puri::web {
namespace {

/// The reader's program forgets the lone die.
struct Visit {
  std::vector<Problem> problems{dice::problem()};
  verdicts::FunctionRunner runner{dice::solve<dice::forgets_lone_die>};
  Server server{problems, runner};
  std::string file;

  /// A request of the workbench's, about a program that the compiler liked.
  std::string work(const char* command, const char* more = "",
                   const char* name = "") {
    return ask(
        {command, "dice", "6 0", name, "", "", "", "", "", "", more, more});
  }

  std::string ask(const std::vector<std::string>& parts) {
    file.clear();
    return server.answer(request_of(parts), [&](std::string_view bytes) {
      file += bytes;
      return true;
    });
  }
};

}  // namespace

TEST_CASE("the solving box gives the program's bytes or its error") {
  Visit visit;
  visit.problems[0].draw = puri::detail::no_figure;
  const std::string html = visit.ask({"solve", "dice", "2 1 2 3 4 5 6"});
  CHECK(visit.file == "36\n");
  CHECK(shows(html, "first line is 36 (3 bytes"));
  CHECK(shows(html, "no figure"));
  CHECK(shows(visit.ask({"solve", "dice", "0"}),
              "dice: " + escaped(output_of(dice::solve<>, "0"))));
  CHECK(visit.file.empty());
}

TEST_CASE("the checking box names each kind of verdict") {
  Visit visit;
  const std::string input = "2 1 2 3 4 5 6";
  CHECK(shows(visit.ask({"check", "dice", input, "36"}), "Accepted: "));
  CHECK(shows(visit.ask({"check", "dice", input, "35"}), "Wrong answer: "));
  CHECK(shows(visit.ask({"check", "dice", input, "x"}), "Malformed output: "));
  CHECK(shows(visit.ask({"check", "dice", "x", "36"}), "Bad input: "));
  CHECK(shows(verdict_html({Status::wrong, {}, 18}), "Points: 18"));
}

TEST_CASE("the checking box names the input by its first words") {
  Visit visit;
  const auto names = [&](const std::string& input, const std::string& start) {
    return shows(visit.ask({"check", "dice", input, "36"}),
                 "literal\">" + start + '<');
  };
  CHECK(names("2\r\n1 2 3 4 5 6\r\n", "2 / 1 2 3 4 5 6"));
  CHECK(names("<b>", "&#60;b&#62;"));
  CHECK(names(std::string(99, '7'), std::string(48, '7') + " …"));
}

TEST_CASE("the workbench gets the shrunk input with its figure and its link") {
  Visit visit;
  const std::string json = visit.work("judge");
  CHECK(json.starts_with(R"({"verdict":"wrong_answer","score":0,)"));
  CHECK(shows(json, "\"chapters/dice/mistakes.html#dice-forgets-lone-die\""));
  CHECK(visit.file.starts_with("1\n"));
  visit.file.pop_back();
  CHECK(shows(visit.ask({"draw", "dice", visit.file}), "<svg"));
  CHECK(visit.ask({"draw", "dice", "0"}).empty());
}

TEST_CASE("a file that is marked gets a row even if it is not judged") {
  Visit visit;
  CHECK_FALSE(shows(visit.work("judge"), "\"row\""));
  CHECK(shows(visit.work("give-up", "why", "=a.c"),
              R"(\u0022'=a.c\u0022,\u0022Not judged\u0022,\u0022\u0022,)"));
}

TEST_CASE("a run is checked only if its input is a valid one") {
  Visit visit;
  const auto run = [&](const char* input) { return visit.work("run", input); };
  CHECK(shows(run("2 1 2 3 4 5 6"), "right for this input"));
  CHECK(shows(run("1 1 2 3 4 5 6"), "says 13, but the answer is 15"));
  CHECK(shows(run("0"), "cannot be checked: input line 1"));
}

TEST_CASE("a pass that needed the longer time limit says so") {
  verdicts::Report report;
  for (const double seconds : {1.9, 2.1}) {
    report.cpu_seconds = seconds;
    const std::string json = as_json(outcome_of(dice::problem(), report));
    CHECK(shows(json, "too slow in a contest") == (seconds > 2));
  }
}

TEST_CASE("a changed listing gives no verdict in the page") {
  Visit visit;
  visit.problems[0].changed_files = "code/dice/dice.hpp";
  const std::string input = "2 1 2 3 4 5 6";
  CHECK(shows(visit.ask({"check", "dice", input, "36"}), "has changed"));
  CHECK(shows(visit.work("run", input.c_str()), "not_judged"));
  CHECK(shows(visit.work("judge"), "not_judged"));
}

TEST_CASE("an unknown request gets an empty reply") {
  Visit visit;
  CHECK(visit.ask({"solve", "go", ""}).empty());
  CHECK(visit.ask({"bake", "dice", ""}).empty());
}

}  // namespace puri::web
#endif
