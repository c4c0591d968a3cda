#include "engine/base/life-pages.h"

#include <sys/mman.h>

gboolean
life_pages_grow (LifePages *self, gsize size)
{
  if (size <= self->size)
    return TRUE;

  /* The system aligns a mapping for huge pages if it is a whole number of them. */
  if (size >= LIFE_HUGE_PAGE_SIZE)
    size = (size + LIFE_HUGE_PAGE_SIZE - 1) & ~(LIFE_HUGE_PAGE_SIZE - 1);

  gpointer data = self->data != NULL
                    ? mremap (self->data, self->size, size, MREMAP_MAYMOVE)
                    : mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (data == MAP_FAILED)
    return FALSE;

  madvise (data, size, MADV_HUGEPAGE);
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
