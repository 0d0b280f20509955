#include "model/board_rules.h"

#include "base/text.h"

namespace adjutant {

GridSize readGridSize(RuleReader& reader) {
    return {reader.number("board.columns", 2, GridSize::most),
            reader.number("board.rows", 2, GridSize::most)};
}

std::string readLetters(RuleReader& reader, const std::string& key) {
    std::string letters = reader.text(key);
    reader.require(lengthOf(letters) <= 2, key, "A counter has room for two letters. Give one or two.");
    return letters;
}

bool readYesNo(RuleReader& reader, const std::string& key) {
    return reader.word(key, {"yes", "no"}) == 0;
}

}  // namespace adjutant
