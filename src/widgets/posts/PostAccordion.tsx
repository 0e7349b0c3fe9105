import { t } from '@lingui/core/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Accordion, AccordionDetails, AccordionSummary, Paper, Typography } from '@mui/material';
import type { Post } from '@/resources/post/post';
import { RichText } from '@/widgets/richText/RichText';
import { FeaturedImage } from './FeaturedImage';

/** Short posts that open in place, such as FAQs. Put it under a level-2 heading. */
export function PostAccordion({ posts }: { posts: Post[] }) {
  return (
    <Paper sx={{ overflow: 'hidden' }}>
      {posts.map(({ identifier, title, summary, featuredImage, content }) => (
        <Accordion
          key={identifier}
          square
          disableGutters
          slotProps={{ transition: { unmountOnExit: true } }}
          sx={{ border: 0, '&::before': { opacity: '1 !important', top: 0 } }}
        >
          <AccordionSummary
            id={`${identifier}-title`}
            aria-controls={`${identifier}-body`}
            expandIcon={<ExpandMore fontSize="small" />}
            sx={{ outlineOffset: '-2px !important' }}
          >
            <Typography component="span" variant="subtitle1">
              {title || t`Untitled`}
            </Typography>
          </AccordionSummary>
          <AccordionDetails sx={{ pt: 0, '& > img': { mb: 1 } }}>
            <FeaturedImage address={featuredImage} />
            {summary && (
              <Typography color="textSecondary" sx={{ mb: 1 }}>
                {summary}
              </Typography>
            )}
            <RichText content={content} />
          </AccordionDetails>
        </Accordion>
      ))}
    </Paper>
  );
}
