// A second build of the student's file, which looks for undefined behaviour.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "../verdicts/report.hpp"
#include "../verdicts/sanitizer.hpp"
#include "compiler.hpp"
#include "process/keeper.hpp"
#include "solution.hpp"

namespace puri::command {

/// It compiles beside the plain build, so it adds little to the wait.
class Sanitized {
 public:
  explicit Sanitized(const Solution& solution)
      : solution_(solution),
        compiler_(solution.kind()),
        standard_(compiler_.standards()[0]) {
    keeper_.begin(job_for(standard_), "");
  }

  /// What the first input that shows any fault shows. A compiler without the
  /// sanitizers finds nothing.
  [[nodiscard]] std::vector<verdicts::Remark> findings(
      const Build& build, const verdicts::Report& report) const {
    Outcome compiled = keeper_.finish(job_for(standard_));
    if (build.standard != standard_) {
      compiled = keeper_.run(job_for(build.standard), "");
    }
    if (compiled.crashed()) return {};
    Job job{{"env",
             "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:handle_abort=1:"
             "allow_addr2line=1:print_legend=0",
             "UBSAN_OPTIONS=print_stacktrace=1", keeper_.folder().program()},
            Place::scratch,
            {.cpu_seconds = 2,
             .idle_seconds = 2,
             .wall_seconds = 30,
             .memory_bytes = 512 * megabyte + report.limits.memory_bytes,
             .file_bytes = 4 * megabyte}};
    double seconds = 0;
    for (const std::string& input : verdicts::inputs_to_inspect(report)) {
      seconds += keeper_.run(job, input).cpu_seconds;
      const std::string errors = read_file(keeper_.folder().errors());
      auto found = verdicts::findings_in(errors, build.compiled.file, input);
      if (!found.empty() || seconds > most_seconds) return found;
    }
    return {};
  }

 private:
  static constexpr double most_seconds = 0.7;

  [[nodiscard]] Job job_for(const std::string& standard) const {
    return solution_.compile_job(compiler_.sanitized(standard),
                                 keeper_.folder());
  }

  const Solution& solution_;
  Compiler compiler_;
  std::string standard_;
  Keeper keeper_;
};

}  // namespace puri::command
