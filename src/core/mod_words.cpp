#include "core/mod_words.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <set>
#include <sstream>

#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

using Phrases = std::map<std::string, std::string, std::less<>>;
using PhrasesByLanguage = std::map<std::string, Phrases, std::less<>>;

std::atomic<const PhrasesByLanguage*> phrases_in_use{nullptr};

/// The text of a C string that is all that is left of a line.
std::string po_string(std::string_view line, const std::string& place) {
  std::string text;
  for (std::size_t i = 1; line.starts_with('"') && i < line.size(); ++i) {
    if (line[i] == '"') {
      if (i + 1 < line.size()) {
        break;
      }
      return text;
    }
    const bool is_escaped = line[i] == '\\' && i + 1 < line.size();
    i += is_escaped ? 1 : 0;
    text += is_escaped && line[i] == 'n' ? '\n' : line[i];
  }
  note_mistake({place, tr(R"(text must be in straight quotes, with \" for a quote within it)")});
  return text;
}

/// How many values the {} and {0} places of a text call for.
int values_called_for(std::string_view text) {
  int unnumbered = 0;
  int numbered = 0;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    text.remove_prefix(open + 1);
    if (text.starts_with('{')) {
      text.remove_prefix(1);
    } else if (const std::size_t end = text.find_first_of(":}"); end == 0) {
      ++unnumbered;
    } else if (const auto number = parse_number<std::uint16_t>(text.substr(0, end))) {
      numbered = std::max(numbered, *number + 1);
    }
  }
  return std::max(unnumbered, numbered);
}

/// Such as "de", "fil", "pt_BR" or "es_419".
bool is_a_language_code(std::string_view name) {
  const auto is_made_of = [](std::string_view part, std::string_view letters) {
    return part.size() >= 2 && part.size() <= 3 &&
           part.find_first_not_of(letters) == std::string_view::npos;
  };
  const std::size_t gap = name.find('_');
  return is_made_of(name.substr(0, gap), "abcdefghijklmnopqrstuvwxyz") &&
         (gap == std::string_view::npos ||
          is_made_of(name.substr(gap + 1), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"));
}

/// One entry of a .po file, by keyword.
struct PoEntry {
  Phrases parts;
  Phrases places;  ///< "file:line" of each part.
  bool is_fuzzy = false;

  void add_to(Phrases& phrases) {
    for (const auto& [english, translated] :
         {std::pair("msgid", "msgstr"), {"msgid", "msgstr[0]"}, {"msgid_plural", "msgstr[1]"}}) {
      if (!is_fuzzy && !parts[english].empty() && !parts[translated].empty()) {
        const int given =
            std::max(values_called_for(parts["msgid"]), values_called_for(parts["msgid_plural"]));
        if (const int wanted = values_called_for(parts[translated]); wanted > given) {
          note_mistake({places[translated], say("the translation has more {{}} places than its "
                                                "English, {} against {}; take out the extra ones",
                                                wanted, given)});
        }
        phrases[parts[english]] = parts[translated];
      }
    }
    *this = {};
  }
};

void read_po_file(const std::filesystem::path& path, Phrases& phrases) {
  constexpr std::size_t kLargestPoBytes = std::size_t{4} << 20U;
  const std::vector<std::string> keywords{"msgctxt", "msgid", "msgid_plural", "msgstr"};
  std::istringstream text(read_text_file(path, kLargestPoBytes));
  PoEntry entry;
  std::string keyword;
  int number = 0;
  for (std::string line; std::getline(text, line);) {
    const std::string place = fmt::format("{}:{}", path.string(), ++number);
    line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
    std::ranges::replace(line, '\t', ' ');
    if (keyword.starts_with("msgstr") && !line.starts_with('"') && !line.starts_with("msgstr")) {
      entry.add_to(phrases);
      keyword.clear();
    }
    if (line.empty() || line.starts_with('#')) {
      entry.is_fuzzy |= line.starts_with("#,") && line.find("fuzzy") != std::string::npos;
      continue;
    }
    if (printable(line) != line) {
      note_mistake({place, tr("save the file as UTF-8, with no control characters")});
    }
    const std::size_t gap = std::min(line.find_first_of(" \""), line.size());
    keyword = gap > 0 ? line.substr(0, gap) : keyword;
    if (std::ranges::count(keywords, keyword.substr(0, keyword.find('['))) == 0) {
      note_mistake({place, unknown_name(tr("key"), keyword, keywords)});
      continue;
    }
    entry.places.try_emplace(keyword, place);
    entry.parts[keyword] += po_string(line.erase(0, line.find_first_not_of(' ', gap)), place);
  }
  entry.add_to(phrases);
}

}  // namespace

void use_words_of(const Mods& mods) {
  PhrasesByLanguage phrases;
  for (const Mod& mod : mods) {
    std::error_code ignored;
    for (const auto& file :
         std::filesystem::directory_iterator(mod.folder / "translations", ignored)) {
      if (file.path().extension() == ".po" && !file.path().filename().string().starts_with('.')) {
        if (!is_a_language_code(file.path().stem().string())) {
          note_mistake(
              {file.path(), tr("name the file by its language's code, such as de.po or pt_BR.po")});
        }
        read_or_note([&] { read_po_file(file.path(), phrases[file.path().stem()]); });
      }
    }
  }
  // Each set is kept, since words that were looked up may still be on show.
  static std::set<PhrasesByLanguage> kept;
  phrases_in_use = phrases.empty() ? nullptr : &*kept.insert(std::move(phrases)).first;
}

const char* words_of_a_mod(const char* english) {
  const PhrasesByLanguage* phrases = phrases_in_use.load();
  const char* languages = phrases != nullptr ? std::getenv("LANGUAGE") : nullptr;
  if (languages == nullptr) {
    return nullptr;
  }
  // Of "de_AT.UTF-8:en", first "de_AT" and then "de".
  const std::string_view chosen = languages;
  for (const char* ends : {":.@", ":.@_"}) {
    const auto language = phrases->find(chosen.substr(0, chosen.find_first_of(ends)));
    if (language == phrases->end()) {
      continue;
    }
    if (const auto found = language->second.find(std::string_view(english));
        found != language->second.end()) {
      return found->second.c_str();
    }
  }
  return nullptr;
}

}  // namespace inglewold
