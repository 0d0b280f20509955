#include "base/characters.h"

#include <utf8proc.h>

namespace adjutant {

Character takeCharacter(std::string_view& text) {
    utf8proc_int32_t code = -1;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    const Character character{text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1),
                              size > 0 ? code : -1};
    text.remove_prefix(character.bytes.size());
    return character;
}

}  // namespace adjutant
