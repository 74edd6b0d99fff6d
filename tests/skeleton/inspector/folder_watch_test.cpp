#include "reload/folder_watch.hpp"
#include "support/program.hpp"

using namespace support;

TEST_CASE("a file that is saved, added or removed is noticed once, when its editor has finished") {
    const Folder folder;
    fs::create_directory(folder.path / "deep");
    dev::FolderWatch watch{{folder.path}};
    const auto is_noticed_once = [&](const std::string& file) {
        return watch.changed() == std::vector{folder.path / file} && watch.changed().empty();
    };
    for (const std::string file : {"deep/lamp.toml", "lamp.png"}) {
        for (const char* part : {"", "sec", "second"}) {
            folder.write(file, part);
            folder.write(".lamp.swp", part);
            CHECK(watch.changed().empty());
        }
        CHECK(is_noticed_once(file));
        fs::remove(folder.path / file);
        CHECK(watch.changed().empty());
        CHECK(is_noticed_once(file));
    }
}
