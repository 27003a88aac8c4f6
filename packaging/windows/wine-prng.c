/* Go needs ProcessPrng, which Windows has and Wine 8.0 lacks.
 * scripts/check-dist builds this for such a Wine. It is in no package. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, size);
}
