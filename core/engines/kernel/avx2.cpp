#ifdef LIFEBOAT_X86
#define LIFEBOAT_ISA avx2
#define LIFEBOAT_LANES 4
#include "engines/kernel/routines.h"

const lifeboat::kernel::Routines lifeboat::kernel::avx2Routines = avx2::routines;
#endif
