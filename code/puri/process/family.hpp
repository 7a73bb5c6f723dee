// Finds a running program and every process that it has started. This is the
// one part of process control that POSIX leaves to each system.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#else
#include <sys/prctl.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <system_error>
#endif

namespace puri::command {

struct Member {
  pid_t id = 0;
  /// Running, or waiting for a free core.
  bool runnable = false;
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
};

#ifdef __APPLE__

inline void adopt_orphans() {}

inline void end_with_parent() {}

inline std::int64_t peak_bytes(const rusage& usage) { return usage.ru_maxrss; }

/// The program's process group. One that leaves the group is not found.
inline std::vector<Member> family_of(pid_t program) {
  std::array<pid_t, 4096> ids{};
  proc_listpids(PROC_PGRP_ONLY, program, ids.data(), sizeof ids);
  mach_timebase_info_data_t tick{};
  mach_timebase_info(&tick);
  std::vector<Member> family;
  for (const pid_t id : ids) {
    if (id == 0) break;
    proc_taskinfo task{};
    if (proc_pidinfo(id, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0)
      continue;
    const double ticks = task.pti_total_user + task.pti_total_system;
    family.push_back({id, task.pti_numrunning > 0,
                      ticks * tick.numer / tick.denom / 1e9,
                      static_cast<std::int64_t>(task.pti_resident_size)});
  }
  return family;
}

#else

/// Makes this process the parent of any descendant whose own parent ends, so
/// that none can leave the family, not even by `setsid`.
inline void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

/// Has this process sent SIGTERM when its parent ends, however that ends.
inline void end_with_parent() { prctl(PR_SET_PDEATHSIG, SIGTERM); }

inline std::int64_t peak_bytes(const rusage& usage) {
  return std::int64_t{usage.ru_maxrss} * 1024;
}

namespace detail {

/// What follows the name in the `stat` file of a process or a thread: its
/// state, then numbers. It is "" if that has ended.
inline std::string status_in(const std::filesystem::path& folder) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line, '\0');
  const std::size_t name_end = line.rfind(") ");
  return name_end == std::string::npos ? "" : line.substr(name_end + 2);
}

/// A process's own state is only that of its first thread.
inline bool has_runnable_thread(pid_t id) {
  namespace fs = std::filesystem;
  std::error_code error;
  for (fs::directory_iterator thread("/proc/" + std::to_string(id) + "/task",
                                     error);
       !error && thread != fs::directory_iterator(); thread.increment(error)) {
    if (status_in(thread->path()).starts_with('R')) return true;
  }
  return false;
}

/// Every process, under the id of its parent.
inline std::multimap<pid_t, Member> all_processes() {
  std::multimap<pid_t, Member> processes;
  std::error_code error;
  for (const auto& entry :
       std::filesystem::directory_iterator("/proc", error)) {
    const std::string name = entry.path().filename();
    if (name[0] < '1' || name[0] > '9') continue;
    const std::string status = status_in(entry.path());
    if (status.empty()) continue;
    // The fields have their numbers from proc(5).
    std::istringstream rest(status);
    char state = 0;
    std::array<std::int64_t, 25> field{};
    rest >> state;
    for (int i = 4; i <= 24; ++i) rest >> field[i];
    const double ticks = field[14] + field[15] + field[16] + field[17];
    processes.emplace(field[4], Member{std::stoi(name), state == 'R',
                                       ticks / sysconf(_SC_CLK_TCK),
                                       field[24] * sysconf(_SC_PAGESIZE)});
  }
  return processes;
}

}  // namespace detail

/// Every descendant of this process, which runs one program at a time.
inline std::vector<Member> family_of(pid_t /*program*/) {
  std::multimap<pid_t, Member> others = detail::all_processes();
  std::vector<Member> family;
  const auto add_children = [&](pid_t parent) {
    while (const auto child = others.extract(parent)) {
      family.push_back(child.mapped());
    }
  };
  add_children(getpid());
  for (std::size_t i = 0; i < family.size(); ++i) add_children(family[i].id);
  for (Member& member : family) {
    member.runnable = member.runnable || detail::has_runnable_thread(member.id);
  }
  return family;
}

#endif

}  // namespace puri::command
