// What `--json` prints. docs/puri.md describes it.
#pragma once

#include <string>
#include <vector>

#include "../common/problem.hpp"
#include "../verdicts/report.hpp"

namespace puri::command {

std::string as_json(const verdicts::Report& report, Language language);
/// One file of `puri mark`.
std::string as_json(const std::string& file, const verdicts::Report& report,
                    Language language);
std::string as_json(const std::vector<Problem>& problems, Language language);

}  // namespace puri::command
