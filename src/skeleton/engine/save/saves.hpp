// One run's view of the player's files. The settings and each record register here, which is how a
// recording comes to embed them.
#pragma once

#include "engine/data/text.hpp"

#include <vector>

namespace engine {

class RecordFile;
class Store;

class Saves {
public:
    // Each record begins with its text in `first`, if that has one.
    explicit Saves(Files first = {}, Store* destination = nullptr)
        : first_{std::move(first)}, destination_{destination} {}

    // With no destination, a change is made in memory alone, as a replay needs.
    void save_to(Store* destination) { destination_ = destination; }
    [[nodiscard]] Store* destination() const { return destination_; }
    [[nodiscard]] const Files& first() const { return first_; }

    void register_file(const std::string& name,
                       RecordFile& file); // throws if the name can't be had
    void unregister_file(const std::string& name) { files_.erase(name); }
    void close() { closed_ = true; } // call it once all have registered
    // Gives each record what the store has. Throws if a recording embeds a file that is no
    // record's.
    void read_from(Store& store);

    [[nodiscard]] const std::map<std::string, RecordFile*>& files() const { return files_; }
    [[nodiscard]] Files texts() const; // of those that exist, as this run has them now

private:
    Files first_;
    Store* destination_;
    std::map<std::string, RecordFile*> files_;
    bool closed_ = false;
};

} // namespace engine
