#include "engine/base/life-pages.h"

#include <string.h>
#include <sys/mman.h>

/* From this size on, one huge page is quicker to get than the small ones. */
#define HUGE_SIZE_MIN (LIFE_HUGE_PAGE_SIZE / 8)

/* Giving a mapping back interrupts every other thread, which many small runs would do all the time.
 */
static gpointer
allocate (gsize size)
{
  if (size < HUGE_SIZE_MIN)
    return g_aligned_alloc0 (1, size, LIFE_CACHE_LINE);
  return mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

gboolean
life_pages_grow (LifePages *self, gsize size)
{
  if (size <= self->size)
    return TRUE;

  /* The system aligns a mapping for huge pages if it is a whole number of them. */
  if (size >= HUGE_SIZE_MIN)
    size = (size + LIFE_HUGE_PAGE_SIZE - 1) & ~(LIFE_HUGE_PAGE_SIZE - 1);

  gboolean is_moved = self->size >= HUGE_SIZE_MIN;
  gpointer data =
    is_moved ? mremap (self->data, self->size, size, MREMAP_MAYMOVE) : allocate (size);

  if (data == MAP_FAILED)
    return FALSE;

  if (size >= HUGE_SIZE_MIN)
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
  if (self->size >= HUGE_SIZE_MIN)
    munmap (self->data, self->size);
  else
    g_aligned_free (self->data);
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
