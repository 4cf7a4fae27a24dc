#include "core/language.hpp"

#include <libintl.h>

#include <clocale>
#include <cstdlib>

namespace inglewold {
namespace {

std::string first_variable_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
      return value;
    }
  }
  return "C";
}

/// What gettext would choose if every locale were installed.
std::string languages_of_the_system() {
  const std::string locale = first_variable_set({"LC_ALL", "LC_MESSAGES", "LANG"});
  return locale == "C" || locale == "POSIX"
             ? "C"
             : first_variable_set({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"});
}

/// gettext heeds LANGUAGE in any locale but C, and from glibc 2.39 on not in C.UTF-8 either.
std::string leave_the_c_locale() {
  std::string languages = languages_of_the_system();
  for (const char* locale : {"", "en_US.UTF-8", "en_GB.UTF-8", "C.UTF-8"}) {
    const char* name = std::setlocale(LC_MESSAGES, locale);
    if (name != nullptr && *name != 'C' && *name != 'P') {
      break;
    }
  }
  return languages;
}

}  // namespace

void use_language(const std::string& code) {
  static const std::string kOfTheSystem = leave_the_c_locale();
  // Once the variable exists, replacing it moves nothing that another thread may be reading.
  setenv("LANGUAGE", (code == "system" ? kOfTheSystem : code).c_str(), 1);
  textdomain(textdomain(nullptr));  // This makes gettext forget what it has looked up.
}

}  // namespace inglewold
