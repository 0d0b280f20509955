#pragma once

#include <string>

namespace adjutant {

/// A user's TOML, rid of what editors put in unseen and TOML does not allow.
std::string forgivenToml(std::string text);

}  // namespace adjutant
