#include "game/folk_roll.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "sim/needs.hpp"

namespace inglewold {
namespace {

/// Capitals become small letters in Western European, Greek and Russian writing.
std::string with_case_folded(std::string_view words) {
  std::string folded = ascii_lower_case(words);
  for (std::size_t at = 0; at + 1 < folded.size(); ++at) {
    const unsigned lead = static_cast<std::uint8_t>(folded[at]);
    if ((lead & 0xe0U) != 0xc0U) {
      continue;
    }
    unsigned letter = (lead & 0x1fU) << 6U | (static_cast<std::uint8_t>(folded[at + 1]) & 0x3fU);
    const auto is_in = [letter](unsigned low, unsigned high) {
      return letter >= low && letter <= high;
    };
    letter += is_in(0xc0, 0xde) || is_in(0x391, 0x3ab) || is_in(0x410, 0x42f) ? 0x20 : 0;
    letter += is_in(0x400, 0x40f) ? 0x50 : 0;
    folded[at] = static_cast<char>(0xc0U | letter >> 6U);
    folded[++at] = static_cast<char>(0x80U | (letter & 0x3fU));
  }
  return folded;
}

std::vector<std::string_view> search_terms_in(std::string_view words) {
  std::vector<std::string_view> terms;
  while (!words.empty()) {
    const std::size_t length = std::min(words.find(' '), words.size());
    if (length > 0) {
      terms.push_back(words.substr(0, length));
    }
    words.remove_prefix(std::min(length + 1, words.size()));
  }
  return terms;
}

constexpr unsigned bit_of_filter(FolkFilter filter, bool passes = true) {
  return passes ? 1U << static_cast<unsigned>(filter) : 0U;
}

std::uint8_t filters_passed_by(const World& world, const Person& person) {
  const bool is_idle = person.task.action == Action::kAwaitWork &&
                       person.task.reason.code != ReasonCode::kBetweenJobs;
  return static_cast<std::uint8_t>(bit_of_filter(FolkFilter::kAll) |
                                   bit_of_filter(FolkFilter::kIdle, is_idle) |
                                   bit_of_filter(FolkFilter::kHomeless, !person.home) |
                                   bit_of_filter(FolkFilter::kChildren, !is_adult(world, person)));
}

/// By Post::work.
std::vector<std::string> folded_jobs(const Content& content) {
  std::vector<std::string> jobs(Post::kNone + 1);
  const std::size_t count =
      std::min<std::size_t>(kChoreCount + content.buildings.size(), Post::kNone);
  for (std::size_t work = 0; work < count; ++work) {
    jobs[work] = with_case_folded(words_for(Post{static_cast<std::uint8_t>(work)}, content));
  }
  return jobs;
}

}  // namespace

const char* words_for(Post post, const Content& content) {
  return post ? words_for(post.kind(), content) : "";
}

void FolkRoll::call(const World& world) {
  std::vector<std::uint32_t> newcomers;
  std::vector<bool> stays(std::max<std::size_t>(slots_.size(), world.people.slot_count()));
  slots_.resize(stays.size());
  world.people.for_each([&](PersonId id, const Person& person) {
    if (person.guest) {
      return;
    }
    Listed& listed = slots_[id.index];
    std::string name = full_name(person.name, world);
    stays[id.index] = listed.id && listed.name == name;
    if (!stays[id.index]) {
      listed.folded = with_case_folded(name);
      listed.name = std::move(name);
      newcomers.push_back(id.index);
    }
    listed.id = id;
    listed.born_at = person.life.born_at;
    listed.post = person.post;
    listed.village = person.village;
    listed.filters = filters_passed_by(world, person);
  });
  for (Listed& listed : slots_) {
    if (!world.people.contains(listed.id) || world.people[listed.id].guest) {
      listed.id = {};
    }
  }
  const auto comes_before = [this](std::uint32_t one, std::uint32_t other) {
    return std::tie(slots_[one].folded, one) < std::tie(slots_[other].folded, other);
  };
  std::erase_if(by_name_, [&](std::uint32_t slot) { return !stays[slot]; });
  std::ranges::sort(newcomers, comes_before);
  const auto first_new = by_name_.insert(by_name_.end(), newcomers.begin(), newcomers.end());
  std::ranges::inplace_merge(by_name_, first_new, comes_before);
}

void FolkRoll::search(const Content& content, const FolkSearch& search, VillageId village) {
  const std::string words = with_case_folded(search.words);
  const std::vector<std::string_view> terms = search_terms_in(words);
  const std::vector<std::string> jobs = folded_jobs(content);
  found_.clear();
  searched_ = 0;
  for (const std::uint32_t slot : by_name_) {
    const Listed& listed = slots_[slot];
    if (!search.is_everywhere && listed.village != village) {
      continue;
    }
    ++searched_;
    const auto has = [&](std::string_view term) {
      return listed.folded.find(term) != std::string::npos ||
             jobs[listed.post.work].find(term) != std::string::npos;
    };
    if ((listed.filters & bit_of_filter(search.filter)) != 0 && std::ranges::all_of(terms, has)) {
      found_.push_back(slot);
    }
  }
  sort_found(search, jobs);
}

/// They are in the order of their names, which settles ties.
void FolkRoll::sort_found(const FolkSearch& search, std::span<const std::string> jobs) {
  if (search.order == FolkOrder::kAge) {
    std::ranges::stable_sort(found_, std::greater{},
                             [this](std::uint32_t slot) { return slots_[slot].born_at; });
  } else if (search.order == FolkOrder::kJob) {
    std::vector<std::ptrdiff_t> ranks(jobs.size());
    std::ranges::transform(jobs, ranks.begin(), [&](const std::string& job) {
      return std::ranges::count_if(
          jobs, [&](const std::string& other) { return job.empty() || other < job; });
    });
    std::ranges::stable_sort(found_, {},
                             [&](std::uint32_t slot) { return ranks[slots_[slot].post.work]; });
  }
  if (search.is_reversed) {
    std::ranges::reverse(found_);
  }
}

void FolkRoll::read(const World& world, int first_row, FolkPage& page) const {
  page.searched = searched_;
  page.found = static_cast<int>(found_.size());
  page.first_row = std::clamp(first_row, 0, std::max(0, page.found - kFolkRowsInAPage));
  page.rows.clear();
  for (const std::uint32_t slot :
       std::span(found_).subspan(page.first_row).first(std::min(kFolkRowsInAPage, page.found))) {
    const PersonId id = slots_[slot].id;
    const Person* person = world.people.find(id);
    page.rows.push_back(person == nullptr
                            ? FolkRow{}
                            : FolkRow{figure_of(world, id), person->post, person->village});
  }
}

}  // namespace inglewold
