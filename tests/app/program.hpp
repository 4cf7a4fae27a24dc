#pragma once

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "support/scratch.hpp"

namespace inglewold {

using Words = std::vector<std::string>;

struct Outcome {
  int code = -1;
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const {
    EXPECT_EQ(code, 0) << err;
    return nlohmann::json::parse(out);
  }
};

/// Runs the built game as a user would, with no display.
class CommandLine : public testing::Test {
 protected:
  Outcome execute(Words command) {
    command.insert(command.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u",
                                     "XDG_RUNTIME_DIR", "-u", "SDL_VIDEODRIVER", "LC_ALL=C.UTF-8",
                                     "LANGUAGE=", "INGLEWOLD_HOME=" + scratch.path().string()});
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, (scratch / "out").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, 2, (scratch / "err").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int status = 0;
    EXPECT_EQ(posix_spawnp(&child, "env", &files, nullptr, arguments.data(), environ), 0);
    waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&files);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, text_of("out"), text_of("err")};
  }

  /// `variables` are such as "NAME=value".
  Outcome run(const Words& arguments, Words variables = {}) {
    variables.push_back(binary);
    variables.insert(variables.end(), arguments.begin(), arguments.end());
    return execute(std::move(variables));
  }

  void expect_refusal(const Words& arguments, const std::string& naming,
                      const Words& variables = {}) {
    const Outcome outcome = run(arguments, variables);
    EXPECT_EQ(outcome.code, 2) << naming;
    EXPECT_THAT(outcome.err, testing::HasSubstr(naming));
    EXPECT_EQ(outcome.out, "");
  }

  /// From now on it runs a copy of the game, whose data a test may change.
  void use_a_copy() {
    std::filesystem::copy(data_folder(), scratch / "data",
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(binary, scratch / "inglewold");
    binary = scratch / "inglewold";
  }

  std::string text_of(const char* name) { return read_file(scratch / name, 1U << 26U); }

  Scratch scratch;
  std::string binary = INGLEWOLD_BINARY;
};

}  // namespace inglewold
