#include "art/grade_fitting.hpp"

#include "art/exposure_figures.hpp"
#include "support/scratch.hpp"
#include "support/tonal_picture.hpp"

namespace inglewold {
namespace {

ColourTable table_fitted_to(const std::vector<Image>& pictures) {
  return fit_grade(std::vector<ShotSample>(pictures.begin(), pictures.end())).table();
}

TEST(ExposureFigures, InterpolatePercentilesAndAverageHslSaturation) {
  Image picture({4, 1});
  picture.cells() = {{255, 255, 255, 255}, {10, 10, 10, 255}, {150, 50, 50, 255}, {0, 255, 0, 255}};
  const ExposureFigures figures = measure_exposure(picture);
  EXPECT_NEAR(figures.shadows, 10 + 0.15 * (71.26 - 10), 1e-6);
  EXPECT_NEAR(figures.median, (71.26 + 182.376) / 2, 1e-6);
  EXPECT_NEAR(figures.highlights, 182.376 + 0.85 * (255 - 182.376), 1e-6);
  EXPECT_EQ(figures.crushed, 0.25);
  EXPECT_NEAR(figures.saturation, (0.5 + 1) / 4, 1e-6);
}

TEST(ExposureFigures, AnyOneFigureCanPutAPictureOutOfRange) {
  const ExposureFigures sound{.shadows = 20, .median = 110, .highlights = 200, .saturation = 0.2};
  EXPECT_TRUE(sound.is_in_range());
  using Figures = ExposureFigures;
  for (const auto& [figure, value] : {std::pair{&Figures::shadows, 19.0},
                                      {&Figures::median, 111.0},
                                      {&Figures::highlights, 144.0},
                                      {&Figures::crushed, 0.01},
                                      {&Figures::saturation, 0.37}}) {
    ExposureFigures spoilt = sound;
    spoilt.*figure = value;
    EXPECT_FALSE(spoilt.is_in_range()) << value;
  }
}

TEST(GradeFitting, ASampleHasTheFiguresOfItsPicture) {
  const Image picture = tonal_picture(5, 60, 240, 0.3F, {160, 90});
  const ShotSample sample(picture);
  ASSERT_LT(sample.pixels.size(), picture.cells().size() / 4);
  const ExposureFigures whole = measure_exposure(picture);
  const ExposureFigures part =
      measure_exposure(std::vector<glm::vec3>(sample.pixels.begin(), sample.pixels.end()));
  EXPECT_NEAR(part.shadows, whole.shadows, 0.5);
  EXPECT_NEAR(part.highlights, whole.highlights, 0.5);
  EXPECT_NEAR(part.saturation, whole.saturation, 0.005);
}

TEST(GradeFitting, BringsShotsThatAreDarkBrightFlatGaudyOrGreyIntoRange) {
  for (const std::vector<Image>& shots : std::vector<std::vector<Image>>{
           {tonal_picture(4, 55, 140, 0.5F), tonal_picture(12, 75, 200, 0.42F)},
           {tonal_picture(60, 130, 240, 0.12F)},
           {tonal_picture(72, 100, 140, 0.25F)}}) {
    const ColourTable table = table_fitted_to(shots);
    for (const Image& shot : shots) {
      EXPECT_FALSE(measure_exposure(shot).is_in_range());
      EXPECT_TRUE(measure_exposure(graded_picture(shot, table)).is_in_range());
    }
  }
}

TEST(GradeFitting, HardlyChangesAShotThatLiesWellInside) {
  const ColourTable table = table_fitted_to({tonal_picture(38, 90, 200, 0.21F)});
  for (const Colour& colour : ColourTable{}.sampled(4)) {
    const Colour change = glm::abs(table.at(colour) - colour);
    EXPECT_LT(std::max({change.r, change.g, change.b}), 0.01);
  }
}

TEST(GradeFitting, KeepsGreysWhiteAndNightHoweverHardAShotPulls) {
  for (const Image& shot : {tonal_picture(0, 25, 90, 0.9F), tonal_picture(150, 220, 255, 0)}) {
    const ColourTable table = table_fitted_to({shot});
    const auto tone = [&](float level) { return 255.0F * table.at(Colour(level / 255)); };
    for (int step = 0; step < 16; ++step) {
      const auto level = static_cast<float>(15 * step);
      EXPECT_EQ(tone(level), Colour(tone(level).g));
      EXPECT_GT(tone(level + 15).g - tone(level).g, level < 45 ? 7 : 3) << level;
    }
    EXPECT_LE(tone(0).g, 21);
    EXPECT_LE(tone(32).g, 65);
    EXPECT_GE(tone(255).g, 242);
  }
}

TEST(GradeFitting, ANightShotAmongTheOthersDoesNotPullTheGrade) {
  const Image day = tonal_picture(10, 66, 170, 0.4F);
  EXPECT_EQ(table_fitted_to({day, tonal_picture(2, 20, 60, 0.5F)}).cube.entries,
            table_fitted_to({day}).cube.entries);
}

TEST(GradeFitting, TheWrittenFileIsTheTableThatWasMeasured) {
  const FittedGrade grade{.lift = 0.03F, .gamma = 1.2F, .contrast = 0.2F, .saturation = 1.3F};
  Scratch scratch;
  EXPECT_EQ(read_colour_table(scratch.write("fitted.cube", grade.cube_text())).cube.entries,
            grade.table().cube.entries);
}

}  // namespace
}  // namespace inglewold
