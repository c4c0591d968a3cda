#include "engine/base/life-pages.h"

#include <string.h>
#include <sys/mman.h>

/* From this size on, one huge page is quicker to get than the small ones. */
#define HUGE_SIZE_MIN (LIFE_HUGE_PAGE_SIZE / 8)

gboolean
life_pages_grow (LifePages *self, gsize size)
{
  if (size <= self->size)
    return TRUE;

  /* The system aligns a mapping for huge pages if it is a whole number of them. */
  if (size >= HUGE_SIZE_MIN)
    size = (size + LIFE_HUGE_PAGE_SIZE - 1) & ~(LIFE_HUGE_PAGE_SIZE - 1);

  /* Small pages that were moved along would keep huge ones out of their neighborhood. */
  gboolean is_moved = self->size >= HUGE_SIZE_MIN;
  gpointer data = is_moved
                    ? mremap (self->data, self->size, size, MREMAP_MAYMOVE)
                    : mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (data == MAP_FAILED)
    return FALSE;

  madvise (data, size, MADV_HUGEPAGE);
  if (!is_moved && self->data != NULL)
    {
      memcpy (data, self->data, self->size);
      life_pages_clear (self);
    }
  *self = (LifePages){ data, size };
  return TRUE;
}

void
life_pages_clear (LifePages *self)
{
  if (self->data != NULL)
    munmap (self->data, self->size);
  *self = (LifePages){ 0 };
}

gpointer
life_huge_page_new (void)
{
  gpointer page = aligned_alloc (LIFE_HUGE_PAGE_SIZE, LIFE_HUGE_PAGE_SIZE);

  if (page != NULL)
    madvise (page, LIFE_HUGE_PAGE_SIZE, MADV_HUGEPAGE);
  return page;
}
