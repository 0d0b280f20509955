#include "model/forces.h"

#include "base/matching.h"

namespace adjutant {

const std::vector<std::string>& officerStatusNames() {
    static const std::vector<std::string> names{"active", "killed", "deserted"};
    return names;
}

const std::string& nameOf(OfficerStatus status) {
    return officerStatusNames().at(static_cast<std::size_t>(status));
}

OfficerStatus officerStatusNamed(std::string_view name) {
    return static_cast<OfficerStatus>(findKeyword(name, officerStatusNames(), "status"));
}

}  // namespace adjutant
