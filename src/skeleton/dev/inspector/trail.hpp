// Things that happened, in order. After a rewind those of the old future stay, for as long as the
// run goes the same way again.
#pragma once

#include <span>
#include <vector>

namespace inspector {

template <class Mark>
class Trail {
public:
    void add(const Mark& mark) {
        constexpr std::size_t most = 20'000; // past which the older half goes
        if (passed_ == marks_.size() || marks_[passed_] != mark) {
            cut();
            if (marks_.size() == most) marks_.erase(marks_.begin(), marks_.begin() + most / 2);
            passed_ = marks_.size();
            marks_.push_back(mark);
        }
        ++passed_;
    }
    void rewind() { passed_ = 0; }
    void cut() { marks_.resize(passed_); }

    [[nodiscard]] std::span<const Mark> all() const { return marks_; }
    [[nodiscard]] std::span<const Mark> past() const { return all().first(passed_); }

private:
    std::vector<Mark> marks_;
    std::size_t passed_ = 0;
};

} // namespace inspector
