// The only file that includes nlohmann-json. Keys may be added, never changed.
#include "json.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace puri::command {
namespace {

using verdicts::megabyte;
using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

std::string printed(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json describe(const verdicts::Failure& failure, Language language) {
  constexpr std::size_t longest_output = megabyte;
  const verdicts::Trial& trial = failure.trial;
  const bool crashed = trial.result == verdicts::Result::runtime_error;
  const std::string& signal = trial.run.signal;
  Json shrinking;
  if (failure.shrinking) {
    shrinking = {{"runs", failure.shrinking->runs},
                 {"steps", failure.shrinking->steps},
                 {"finished", failure.shrinking->finished}};
  }
  Json suggestions = Json::array();
  for (const verdicts::Suggestion& suggestion : failure.suggestions) {
    suggestions.push_back({{"title", suggestion.title.in(language)},
                           {"section", suggestion.section},
                           {"url", or_null(suggestion.url)}});
  }
  return {{"test", failure.test},
          {"reason", trial.reason.in(language)},
          {"input", trial.input},
          {"output", trial.run.output.substr(0, longest_output)},
          {"output_truncated", trial.run.output.size() > longest_output},
          {"expected", failure.expected},
          {"stderr", trial.run.errors},
          {"exit_code",
           crashed && signal.empty() ? Json(trial.run.exit_code) : Json()},
          {"signal", crashed && !signal.empty() ? Json(signal) : Json()},
          {"shrinking", shrinking},
          {"suggestions", suggestions}};
}

Json describe(const std::vector<verdicts::Remark>& remarks, Language language) {
  Json list = Json::array();
  for (const auto& [line, text, lesson, input] : remarks) {
    list.push_back({{"line", line == 0 ? Json() : Json(line)},
                    {"text", text.in(language)},
                    {"input", or_null(input)}});
  }
  return list;
}

Json describe(const verdicts::Report& report, Language language) {
  Json groups = Json::array();
  for (const auto& [name, points, passed] : report.groups) {
    groups.push_back(
        {{"name", name}, {"points", points}, {"passed", or_null(passed)}});
  }
  return {
      {"problem", report.problem},
      {"verdict", name_of(report.result).key},
      {"seed", report.seed},
      {"time_limit_seconds", report.limits.cpu_seconds},
      {"memory_limit_mb", report.limits.memory_bytes / megabyte},
      {"tests_total", report.tests_total},
      {"tests_passed", report.tests_passed},
      {"score", score_of(report.groups)},
      {"groups", groups},
      {"time_seconds", std::round(report.cpu_seconds * 1000) / 1000},
      {"memory_mb", std::round(report.memory_bytes * 10.0 / megabyte) / 10},
      {"compiler_output", or_null(report.compiler_output)},
      {"standard", report.standard.empty() ? Json() : Json(report.standard)},
      {"causes", describe(report.causes, language)},
      {"warnings", describe(report.warnings, language)},
      {"failure",
       report.failure ? describe(*report.failure, language) : Json()},
      {"repeat", report.repeat}};
}

}  // namespace

std::string as_json(const verdicts::Report& report, Language language) {
  return printed(describe(report, language));
}

std::string as_json(const std::string& file, const verdicts::Report& report,
                    Language language) {
  Json json{{"file", file}};
  json.update(describe(report, language));
  json["obstacle"] =
      report.obstacle ? Json(report.obstacle->in(language)) : Json();
  if (report.obstacle) json["score"] = nullptr;
  return printed(json);
}

std::string as_json(const std::vector<Problem>& problems, Language language) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json groups = Json::array();
    for (const Group& group : problem.groups) {
      groups.push_back({{"name", group.name}, {"points", group.points}});
    }
    const std::optional<Variant>& variant = problem.variant;
    list.push_back({{"name", problem.program.name},
                    {"chapter", problem.chapter},
                    {"page", problem.page},
                    {"groups", groups},
                    {"title", problem.program.title.in(language)},
                    {"level", problem.level},
                    {"difficulty", problem.difficulty},
                    {"time_limit_seconds", problem.time_limit_seconds},
                    {"memory_limit_mb", problem.memory_limit_mb},
                    {"sample", problem.program.example},
                    {"variant", variant ? Json(variant->name) : Json()},
                    {"export", !problem.submission.empty()},
                    {"short", !problem.short_submission.empty()}});
    // Each variant's name is a key too, with underscores for its hyphens.
    for (const Problem& other : problems) {
      if (!other.variant) continue;
      std::string key(other.variant->name);
      std::ranges::replace(key, '-', '_');
      list.back()[key] = variant && variant->name == other.variant->name;
    }
  }
  return printed(list);
}

}  // namespace puri::command
