// The compiler maps two lanes to SSE2, NEON or plain words.
#define LIFEBOAT_ISA portable
#define LIFEBOAT_LANES 2
#include "engines/kernel/routines.h"

const lifeboat::kernel::Routines lifeboat::kernel::portableRoutines = portable::routines;
