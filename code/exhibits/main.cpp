// Generates what pages show of the list of problems and of the judge's reports.
// Its argument is the folder that holds all generated folders.
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "../common/book.hpp"
#include "../common/format/starters.hpp"
#include "../common/format/statement.hpp"
#include "../common/problem.hpp"
#include "../verdicts/function_runner.hpp"
#include "../verdicts/judge.hpp"
#include "../verdicts/languages/all.hpp"
#include "../verdicts/text_report.hpp"

namespace puri::exhibits {
namespace {

std::string as_line(const Message& text) { return text.ko + " | " + text.en; }

/// The judge's report on one of the book's mistakes. The pages show the code as
/// it is, so a reader's edit does not stop this.
verdicts::Report report_on(Problem problem, const Mistake& mistake) {
  problem.changed_files = "";
  verdicts::FunctionRunner runner(mistake.solve);
  return verdicts::Judge(problem, {}).run(runner);
}

/// How each mistake fails, by its section.
using Failures = std::map<std::string, std::optional<verdicts::Failure>>;

Failures failures_of(Problem problem) {
  // Making the tests takes most of the time, so the mistakes share them.
  problem.tests = [make = problem.tests,
                   usual = problem.tests({})](const TestOptions& options) {
    return options.variant ? make(options) : usual;
  };
  Failures failures;
  for (const Mistake& mistake : problem.mistakes) {
    failures[mistake.section] = report_on(problem, mistake).failure;
  }
  return failures;
}

/// The workbench's languages, each with its id and its name.
void add_languages(Exhibits& all) {
  Exhibits::Rows rows;
  for (const verdicts::SourceLanguage& language : verdicts::all_languages()) {
    rows.push_back({std::string(language.id), std::string(language.name)});
  }
  all.table("languages", rows);
}

/// What a problem's workbench shows before anything is loaded.
void add_overview(Exhibits& all, Problem problem) {
  const std::string name(problem.program.name);
  all.value(name + "-title", as_line(problem.program.title));
  all.run(name, problem.program.solve, std::string(problem.program.example));
  Reader sample(problem.program.example);
  Writer nowhere([](std::string_view) { return true; });
  all.value(name + "-drawn", problem.draw(sample, nowhere) ? 0 : 1);
  if (problem.variant) {
    all.value(name + "-variant",
              as_line(message("{0}", "{0}", problem.variant->label)));
    all.file(name + "-variant.in", problem.tests({.variant = true})[0].input);
  }
  if (problem.declaration)
    problem.starter = starter_for(problem.declaration->format);
  for (const verdicts::SourceLanguage& language : verdicts::all_languages()) {
    all.file(name + "-starter." + std::string(language.id),
             language.starter(problem));
  }
}

/// The solution, the mistakes and the slow solution, each with its section and
/// the input to watch it on. A counterexample too long to follow is not used.
void add_solvers(Exhibits& all, const Problem& problem,
                 const Failures& failures) {
  const std::string name(problem.program.name), sample(problem.program.example);
  Exhibits::Rows rows;
  const auto add = [&](const char* kind, const Mistake& solver,
                       const std::string& input) {
    all.file(name + "-solver-" + std::to_string(rows.size()) + ".in", input);
    rows.push_back({kind, solver.section, solver.title.ko, solver.title.en});
  };
  add("solution", {"", problem.program.title, nullptr}, sample);
  for (const Mistake& mistake : problem.mistakes) {
    const auto& failure = failures.at(mistake.section);
    const bool is_short = failure && failure->trial.input.size() <= 2000;
    add("mistake", mistake, is_short ? failure->trial.input : sample);
  }
  if (problem.too_slow) add("slow", *problem.too_slow, sample);
  all.table(name + "-solvers", rows);
}

/// A small problem's limits and sample, a counterexample to each mistake, and
/// its own pictures.
void add_practice(Exhibits& page, const Problem& problem,
                  const Failures& failures) {
  page.value("limits", limits_in_statement(problem));
  page.run("sample", problem.program.solve,
           std::string(problem.program.example));
  for (const Mistake& mistake : problem.mistakes) {
    const std::string anchor(
        mistake.section.substr(mistake.section.find('#') + 1));
    const auto& failure = failures.at(mistake.section);
    if (!failure) {
      page.fail("no test of the judge catches the mistake " + anchor);
      continue;
    }
    page.table(anchor,
               {{as_code(failure->trial.input), as_code(failure->expected),
                 as_code(failure->trial.run.output)}});
  }
  if (problem.illustrate != nullptr) problem.illustrate(page);
}

/// For the chapter on testing: the judge at work on the dice mistakes.
void add_reports(Exhibits& page, const Problem& dice) {
  Exhibits::Rows rows;
  for (const Mistake& mistake : dice.mistakes) {
    const verdicts::Report report = report_on(dice, mistake);
    rows.push_back({as_line(mistake.title),
                    as_code(dice.tests({}).at(report.tests_passed).input),
                    as_code(report.failure.value().trial.input)});
  }
  page.table("dice", rows);
  verdicts::Report report = report_on(dice, dice.mistakes[0]);
  const std::string command = "build/bin/puri judge dice my.cpp";
  report.repeat = command + " --seed 1 --lang ko";
  page.file("report-ko.in", command + " --lang ko");
  page.file("report-ko.out", as_text(report, Language::korean));
  report.repeat = command + " --seed 1 --lang en";
  page.file("report-en.in", command + " --lang en");
  page.file("report-en.out", as_text(report, Language::english));
}

}  // namespace
}  // namespace puri::exhibits

int main(int argc, char** argv) {
  using namespace puri::exhibits;
  const std::filesystem::path root = argc == 2 ? argv[1] : "generated";
  int status = 0;
  puri::Book all(root / "problems");
  puri::Book reports(root / "verdicts");
  add_languages(all);
  for (const puri::Problem& problem : puri::all_problems()) {
    add_overview(all, problem);
    const Failures failures = failures_of(problem);
    add_solvers(all, problem, failures);
    if (problem.program.name == "dice") add_reports(reports, problem);
    if (!problem.is_practice) continue;
    puri::Book page(root / problem.program.name);
    add_practice(page, problem, failures);
    status |= page.finish();
  }
  return status | all.finish() | reports.finish();
}
