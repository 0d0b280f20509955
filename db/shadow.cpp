#include "db/shadow.h"

#include <algorithm>
#include <iterator>

namespace adjutant::db {

Shadow::Shadow(Database& file) : file_(file) {
    renew();
    file_.reportWrites([this](std::vector<Write> writes) {
        std::ranges::move(writes, std::back_inserter(writes_));
        written_ = lastWritten();
    });
}

Shadow::~Shadow() {
    file_.reportWrites({});
}

void Shadow::renew() {
    copy_ = file_.standIn(file_.path());
    writes_.clear();
    written_ = lastWritten();
}

bool Shadow::isLeftBehind() const {
    return file_.hasMoved() || lastWritten() != written_;
}

Database& Shadow::copy() {
    copy_->write([&] {
        for (const Write& write : writes_) {
            copy_->run(write.sql, write.bound);
        }
    });
    writes_.clear();
    return *copy_;
}

os::WriteTime Shadow::lastWritten() const {
    return os::lastWritten(file_.path());
}

}  // namespace adjutant::db
