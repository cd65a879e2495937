#include "cli/process.hpp"
#include "server/command_line.hpp"

int main(int argc, char** argv) {
    return recess::cli::run_program("recess-server",
                                    [&] { return recess::server::run_command_line(argc, argv); });
}
