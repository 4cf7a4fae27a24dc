#include "program.hpp"

namespace inglewold {
namespace {

TEST_F(CommandLine, SoundWritesTheSameStereoWavEachTime) {
  const auto render = [&](const char* name) {
    return run({"sound", "walk", "--seconds", "1.5", "--out", scratch / name, "--json"}).json();
  };
  EXPECT_NEAR(render("a.wav")["rmsDbfs"].get<double>(), -26, 4);
  render("b.wav");
  const std::string wav = text_of("a.wav");
  EXPECT_EQ(wav.size(), 44U + 66'150 * 4);
  EXPECT_EQ(wav.substr(8, 20), std::string("WAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0", 20));
  EXPECT_TRUE(wav == text_of("b.wav"));
}

TEST_F(CommandLine, SoundRefusesWhatItCannotRender) {
  expect_refusal({"sound", "steps-mos", "--out", "a.wav"}, R"(did you mean "steps-moss"?)");
  expect_refusal({"sound", "calm"}, "--out");
  expect_refusal({"sound", "calm", "--out", "a.mp3"}, "should end in .wav");
  expect_refusal({"sound", "calm", "--out", "a.wav", "--seconds", "1e9"}, "from 0.01 to 600");
  expect_refusal({"sound", "calm", "--out", scratch / "none/a.wav", "--seconds", "1"},
                 "none/a.wav");
}

}  // namespace
}  // namespace inglewold
