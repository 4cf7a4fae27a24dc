#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

#include "art/colour_table.hpp"
#include "core/input_error.hpp"
#include "core/line_reader.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostCubeFileBytes = std::size_t{128} << 20U;
constexpr std::size_t kMostCubeFileRows =
    kLongestTableCurve + kLargestTableSide * kLargestTableSide * kLargestTableSide;
/// Far enough from a float's limit that no sum or difference of two is infinite.
constexpr double kLargestCubeNumber = 1e30;

/// It may have a plus before it, a comma after it, and a comma for its point.
std::optional<float> cube_number(std::string_view word) {
  word.remove_prefix(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
  word.remove_suffix(word.ends_with(',') ? 1 : 0);
  std::string text(word);
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = parse_number<double>(text);
  return number && std::abs(*number) <= kLargestCubeNumber
             ? std::optional(static_cast<float>(*number))
             : std::nullopt;
}

/// As in OpenColorIO, a keyword may stand anywhere, and its last use counts.
class CubeFileReader {
 public:
  explicit CubeFileReader(const std::filesystem::path& path)
      : path_(path), lines_(path, kMostCubeFileBytes) {}

  ColourTable read() {
    while (lines_.next()) {
      read_line();
    }
    share_out_rows();
    apply_domain();
    return std::move(table_);
  }

 private:
  void read_line() {
    const char first = lines_.line().front();
    if (first == '#') {
      return;
    }
    if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.') {
      read_row();
    } else {
      read_keyword(ascii_lower_case(lines_.word(0)));
    }
  }

  void read_keyword(const std::string& keyword) {
    if (keyword == "lut_1d_size") {
      table_.curves.size = read_entry_count(kLongestTableCurve);
    } else if (keyword == "lut_3d_size") {
      table_.cube.size = read_entry_count(kLargestTableSide);
    } else if (keyword == "lut_1d_input_range") {
      read_input_range(table_.curves);
    } else if (keyword == "lut_3d_input_range") {
      read_input_range(table_.cube);
    } else if (keyword == "domain_min" || keyword == "domain_max") {
      (keyword == "domain_min" ? domain_.low : domain_.high) =
          read_numbers(1, 3, tr("a keyword and three finite numbers"));
      domain_line_ = lines_.line_number();
    } else if (!keyword.starts_with("title")) {
      refuse_keyword();
    }
  }

  [[noreturn]] void refuse_keyword() const {
    // A row such as "nan 0 0" begins with a letter too, but keywords with numbers have an
    // underscore.
    if (lines_.word_count() == 3 && lines_.word(0).find('_') == std::string_view::npos) {
      lines_.fail_wanting(row_in_words_);
    }
    const std::vector<std::string> known{
        "TITLE",      "LUT_1D_SIZE",        "LUT_3D_SIZE",       "DOMAIN_MIN",
        "DOMAIN_MAX", "LUT_1D_INPUT_RANGE", "LUT_3D_INPUT_RANGE"};
    lines_.fail(unknown_name(tr("keyword"), printable(lines_.word(0)), known));
  }

  /// The rest of the line from a word on, but for a comment.
  [[nodiscard]] glm::vec3 read_numbers(int first_word, int count, std::string_view wanted) const {
    glm::vec3 numbers(0);
    for (int i = 0; i < count; ++i) {
      const std::optional<float> number = cube_number(lines_.word(first_word + i));
      if (!number) {
        lines_.fail_wanting(wanted);
      }
      numbers[i] = *number;
    }
    const std::string_view rest = lines_.rest(first_word + count);
    if (!rest.empty() && !rest.starts_with('#')) {
      lines_.fail_wanting(wanted);
    }
    return numbers;
  }

  [[nodiscard]] int read_entry_count(int most) const {
    const std::string wanted = say("a size from 2 to {}", most);
    const float size = read_numbers(1, 1, wanted).x;
    if (size < 2 || size > static_cast<float>(most) || size != std::floor(size)) {
      lines_.fail_wanting(wanted);
    }
    return static_cast<int>(size);
  }

  void read_input_range(ColourTable::Stage& stage) {
    const glm::vec3 ends = read_numbers(1, 2, tr("a keyword and two finite numbers"));
    if (ends.x == ends.y) {
      lines_.fail(say("the range begins where it ends"));
    }
    stage.low = glm::vec3(ends.x);
    stage.high = glm::vec3(ends.y);
    has_input_range_ = true;
  }

  void read_row() {
    const glm::vec3 row = read_numbers(0, 3, row_in_words_);
    const std::size_t promised = rows_promised();
    if (rows_.size() >= (promised > 0 ? promised : kMostCubeFileRows)) {
      refuse_row_count(lines_.line_number(), tr("there are more"));
    }
    first_row_line_ = rows_.empty() ? lines_.line_number() : first_row_line_;
    rows_.push_back(row);
  }

  [[nodiscard]] std::size_t rows_promised() const {
    const auto side = static_cast<std::size_t>(table_.cube.size);
    return table_.curves.size + side * side * side;
  }

  [[noreturn]] void refuse_row_count(int line, const std::string& found) const {
    if (rows_promised() == 0) {
      refuse_at(first_row_line_, say("a table needs LUT_1D_SIZE or LUT_3D_SIZE"));
    }
    refuse_at(line, say("the table's size calls for {} rows, but {}", rows_promised(), found));
  }

  void share_out_rows() {
    if (rows_.empty() || rows_.size() != rows_promised()) {
      refuse_row_count(lines_.line_number(), say("the file ends after {}", rows_.size()));
    }
    const auto first_of_cube = rows_.begin() + table_.curves.size;
    table_.curves.entries.assign(rows_.begin(), first_of_cube);
    table_.cube.entries.assign(first_of_cube, rows_.end());
  }

  void apply_domain() {
    if (domain_line_ == 0) {
      return;
    }
    if (glm::any(glm::equal(domain_.low, domain_.high))) {
      refuse_at(domain_line_, say("the domain begins where it ends"));
    }
    if (table_.curves.size > 0 && table_.cube.size > 0) {
      refuse_at(domain_line_, say("a domain could belong to either of the two tables; use "
                                  "LUT_1D_INPUT_RANGE and LUT_3D_INPUT_RANGE"));
    }
    ColourTable::Stage& stage = table_.cube.size > 0 ? table_.cube : table_.curves;
    if (has_input_range_ && (stage.low != domain_.low || stage.high != domain_.high)) {
      refuse_at(domain_line_, say("the domain and the input range disagree"));
    }
    stage.low = domain_.low;
    stage.high = domain_.high;
  }

  [[noreturn]] void refuse_at(int line, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}", path_.string(), line), cause);
  }

  std::filesystem::path path_;
  LineReader lines_;
  std::string row_in_words_ = tr("three finite numbers");  ///< Translated once for all rows.
  ColourTable table_;
  ColourTable::Stage domain_;
  int domain_line_ = 0;
  bool has_input_range_ = false;
  std::vector<glm::vec3> rows_;
  int first_row_line_ = 1;
};

}  // namespace

bool is_a_colour_table_file(const std::filesystem::path& path) {
  return ascii_lower_case(path.extension().string()) == ".cube";
}

ColourTable read_colour_table(const std::filesystem::path& path) {
  return CubeFileReader(path).read();
}

}  // namespace inglewold
