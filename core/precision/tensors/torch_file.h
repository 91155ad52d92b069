#pragma once

#include "core/precision/tensors/exception_dump.h"

namespace faultline::precision {

/// For what `torch.save` has written. It opens the file again by its name, since a zip is read from its end, and
/// replaces `file` by the elements of its tensors, one after the other and in C order.
TensorHeader openTorchFile(InputFile& file);

} // namespace faultline::precision
