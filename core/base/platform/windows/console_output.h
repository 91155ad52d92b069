#pragma once

namespace faultline::inline base {

/// Those of `std::cout`, `std::cerr` and `std::clog` that lead to a console then show UTF-8, whatever its code page.
void showUtf8OnConsole();

} // namespace faultline::inline base
