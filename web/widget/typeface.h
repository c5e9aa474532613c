#pragma once

#include "ui/kit/typeface.h"

namespace masklab::abi {

// The words in the host's one atlas, which all the widgets of a page share.
ui::Typeface& sharedTypeface();

}  // namespace masklab::abi
