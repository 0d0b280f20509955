#include "campaign/state/map.h"

namespace adjutant {

const std::vector<std::string>& marchStateNames() {
    static const std::vector<std::string> names{"marching", "halted", "met", "waiting", "forcing", "ordered"};
    return names;
}

const std::string& nameOf(March::State state) {
    return marchStateNames().at(static_cast<std::size_t>(state));
}

const std::vector<std::string>& sightingStateNames() {
    static const std::vector<std::string> names{"in-sight", "out-of-sight", "gone"};
    return names;
}

const std::string& nameOf(Sighting::State state) {
    return sightingStateNames().at(static_cast<std::size_t>(state));
}

}  // namespace adjutant
