#include "track/formats/values.hpp"
#include "track/formats/xml.hpp"

namespace recess::track {
namespace {

class Tcx final : public Dialect {
public:
    void open(const Element& element, const Attributes& /*attributes*/) override {
        if (element.name == "trackpoint" || element.name == "coursepoint") fix_ = {};
    }

    void close(const Element& element, std::string_view text) override {
        if (element.name == "trackpoint") tracks_.add(fix_);
        if (element.name == "coursepoint") signposts_.add(fix_);
        if (element.parent == "position") {
            if (element.name == "latitudedegrees") fix_.latitude = degrees_in(text);
            if (element.name == "longitudedegrees") fix_.longitude = degrees_in(text);
        } else if (element.parent.ends_with("point")) {
            if (element.name == "altitudemeters") fix_.altitude_m = measure_in(text);
            if (element.name == "time") fix_.time_s = time_in(text);
        }
    }

    Log finish() override {
        Log log{.format = "TCX"};
        log.choose({&tracks_, &signposts_});
        return log;
    }

private:
    Fixes tracks_;
    Fixes signposts_;
    Fix fix_;
};

}  // namespace

std::unique_ptr<Dialect> tcx_dialect() {
    return std::make_unique<Tcx>();
}

}  // namespace recess::track
