// Assets of one kind, each read at its first use.
#pragma once

#include "fsm/signal.hpp"
#include "platform/files.hpp"

#include <map>
#include <memory>

namespace platform {

struct AssetNews {
    fsm::Signal<fsm::Finding> fault;   // a warning, or why a changed file was refused
    fsm::Signal<fsm::Finding> missing; // why the game goes on without an asset
};

// An Asset is made from a path and a list for warnings. Its `file_of` gives that path's file.
template <class Asset>
class Shelf {
public:
    Shelf(std::filesystem::path folder, AssetNews& news)
        : folder_{std::move(folder)}, news_{news} {}

    // Throws if the file is missing or damaged.
    Asset& get(std::string_view name) {
        std::unique_ptr<Asset>& asset = assets_[std::string{name}];
        if (!asset) asset = read(name);
        return *asset;
    }

    // Returns null if the file is missing or damaged, and reports that once.
    Asset* find(std::string_view name) {
        if (const auto known = assets_.find(name); known != assets_.end())
            return known->second.get();
        try {
            return &get(name);
        } catch (const Failure& failure) {
            news_.missing.emit(failure.finding);
            return nullptr;
        }
    }

    // Reads a file again, if it is in use. Returns the name of the asset that this replaced, or "".
    // A bad file leaves the old asset in use.
    std::string reload(const std::filesystem::path& file) {
        for (auto& [name, asset] : assets_) {
            const std::filesystem::path own = Asset::file_of(folder_ / to_path(name));
            if (own.parent_path() / own.stem() != file.parent_path() / file.stem()) continue;
            if (own != file && std::filesystem::exists(file)) continue; // a sheet's JSON, say
            try {
                asset = read(name);
                return name;
            } catch (const Failure& failure) {
                news_.fault.emit(failure.finding);
            }
        }
        return "";
    }

private:
    std::unique_ptr<Asset> read(std::string_view name) {
        fsm::Findings warnings;
        auto asset = std::make_unique<Asset>(folder_ / to_path(name), warnings);
        for (const fsm::Finding& warning : warnings) news_.fault.emit(warning);
        return asset;
    }

    std::filesystem::path folder_;
    AssetNews& news_;
    std::map<std::string, std::unique_ptr<Asset>, std::less<>> assets_;
};

} // namespace platform
