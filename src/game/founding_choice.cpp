#include "game/founding_choice.hpp"

#include "core/hasher.hpp"
#include "core/parse_number.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace inglewold {

std::string usual_town_name(const Content& content, std::uint64_t seed) {
  const std::vector<std::string>& families = content.family_names;
  return say("{} Hollow",
             families[Random::stream(seed, "town name").below(static_cast<int>(families.size()))]);
}

std::uint64_t seed_of_words(std::string_view words) {
  return parse_number<std::uint64_t>(words).value_or(hash_of_text(words, 0));
}

}  // namespace inglewold
