import { Box, Stack } from '@mui/material';
import { LandingSection } from './LandingSection';
import { Point } from './Point';

const STEPS = [
  {
    title: 'Build your project report',
    text: 'Answer plain questions about your costs and sales. We work out the projections and the repayment schedule, as a PDF for the bank.',
  },
  {
    title: 'Ask for a loan or investment',
    text: 'Apply for a Mudra, PMEGP or start-up loan in four steps, or put your plan and pitch video in front of investors.',
  },
  {
    title: 'Follow it to a decision',
    text: 'See where each request stands, book a meeting to talk it through, and get a notification when it is decided.',
  },
];

export function HowItWorks() {
  return (
    <LandingSection
      title="From a plan to a decision, in three steps"
      lead="No spreadsheets, and no forms to guess at. What you type is saved as you go, on your phone or your computer."
      raised
    >
      <Box
        component="ol"
        sx={{ m: 0, p: 0, display: 'grid', gap: 4, gridTemplateColumns: { md: 'repeat(3, 1fr)' } }}
      >
        {STEPS.map((step, index) => (
          <Stack key={step.title} component="li" spacing={2}>
            <Stack aria-hidden direction="row" spacing={2} sx={{ alignItems: 'center' }}>
              <Box
                sx={{
                  display: 'grid',
                  placeItems: 'center',
                  width: 40,
                  height: 40,
                  borderRadius: '50%',
                  typography: 'h2',
                  color: 'primary.contrastText',
                  bgcolor: 'primary.main',
                }}
              >
                {index + 1}
              </Box>
              <Box sx={{ flex: 1, borderTop: '2px dotted', borderColor: 'divider' }} />
            </Stack>
            <Point {...step} />
          </Stack>
        ))}
      </Box>
    </LandingSection>
  );
}
