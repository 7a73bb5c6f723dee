// The sections of chapters/faults.rst, by their anchors. A remark names the one
// that teaches its kind of fault.
#pragma once

#include <string_view>

namespace puri::verdicts::lesson {

inline constexpr std::string_view compiling = "faults-compiling";
inline constexpr std::string_view warnings = "faults-warnings";
inline constexpr std::string_view input = "faults-input";
inline constexpr std::string_view output = "faults-output";
inline constexpr std::string_view numbers = "faults-numbers";
inline constexpr std::string_view indices = "faults-indices";
inline constexpr std::string_view values = "faults-values";
inline constexpr std::string_view crashes = "faults-crashes";
inline constexpr std::string_view recursion = "faults-recursion";
inline constexpr std::string_view time = "faults-time";

}  // namespace puri::verdicts::lesson
