#ifdef LIFEBOAT_X86
#define LIFEBOAT_ISA avx512
#define LIFEBOAT_LANES 8
#include "engines/kernel/routines.h"

const lifeboat::kernel::Routines lifeboat::kernel::avx512Routines = avx512::routines;
#endif
