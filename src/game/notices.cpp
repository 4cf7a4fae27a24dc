#include "game/notices.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostNotices = 4;
constexpr float kNewsShownS = 7;
constexpr float kGreatNewsShownS = 16;

bool are_alike(const Notice& one, const Notice& other) {
  if (one.news && other.news) {
    return one.news->event == other.news->event && one.news->subject == other.news->subject;
  }
  if (one.tiding || other.tiding) {
    return one.tiding && other.tiding && one.tiding->words == other.tiding->words;
  }
  return !one.news && !other.news && one.refusal == other.refusal && one.text == other.text;
}

bool is_an_alert(const Notice& notice) {
  constexpr std::array kAlerting{Event::kDied,        Event::kMilestone,      Event::kBeastsCame,
                                 Event::kBitten,      Event::kLivestockTaken, Event::kWordCame,
                                 Event::kPromiseKept, Event::kPromiseBroken,  Event::kRaided};
  return notice.news ? std::ranges::count(kAlerting, notice.news->event) > 0
                     : notice.tiding && notice.tiding->kind == Tiding::Kind::kTrouble;
}

}  // namespace

void Notices::add(Notice notice) {
  const auto alike =
      std::ranges::find_if(shown_, [&](const Notice& old) { return are_alike(old, notice); });
  if (alike != shown_.end()) {
    notice.more_like_it = alike->more_like_it + 1;
    *alike = std::move(notice);
    return;
  }
  alerts_ += is_an_alert(notice) ? 1 : 0;
  if (shown_.size() == kMostNotices) {
    shown_.erase(std::ranges::min_element(shown_, {}, &Notice::seconds_left));
  }
  shown_.push_back(std::move(notice));
}

void Notices::add(Tiding tiding) {
  constexpr float kReceiptShownS = 4;
  const float seconds = tiding.words.empty() ? kReceiptShownS : kGreatNewsShownS;
  add(Notice{.tiding = std::move(tiding), .seconds_left = seconds});
}

void Notices::forget_news() {
  village_.reset();
  std::erase_if(shown_, [](const Notice& notice) { return notice.news.has_value(); });
}

void Notices::follow(const VillageReport& report) {
  const std::span chronicle(report.village.chronicle);
  const auto unread =
      static_cast<std::size_t>(village_ == report.id ? report.village.chronicled - chronicled_ : 0);
  village_ = report.id;
  chronicled_ = report.village.chronicled;
  for (const Happening& news : chronicle.last(std::min(unread, chronicle.size()))) {
    const bool is_great = news.event == Event::kDied || news.event == Event::kMilestone ||
                          news.event >= Event::kWordCame;
    add(Notice{.news = news, .seconds_left = is_great ? kGreatNewsShownS : kNewsShownS});
  }
}

void Notices::pass(float seconds) {
  for (Notice& notice : shown_) {
    notice.seconds_left -= seconds;
  }
  std::erase_if(shown_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

}  // namespace inglewold
