import { msg, t } from '@lingui/core/macro';
import { Box, Stack } from '@mui/material';
import { translate } from '@/domain/i18n';
import { DecisionPicture, ReportPicture, RequestPicture } from './artwork/StepPictures';
import { LandingSection } from './LandingSection';
import { Point } from './Point';

const STEPS = [
  {
    Picture: ReportPicture,
    title: msg`Build your project report`,
    text: msg`Answer plain questions about your costs and sales. We work out the projections and the repayment schedule, as a PDF for the bank.`,
  },
  {
    Picture: RequestPicture,
    title: msg`Ask for a loan or investment`,
    text: msg`Apply for a Mudra, PMEGP or start-up loan in four steps, or put your plan and pitch video in front of investors.`,
  },
  {
    Picture: DecisionPicture,
    title: msg`Follow it to a decision`,
    text: msg`See where each request stands, book a meeting to talk it through, and get a notification when it is decided.`,
  },
];

export function HowItWorks() {
  return (
    <LandingSection
      title={t`From a plan to a decision, in three steps`}
      lead={t`No spreadsheets, and no forms to guess at. What you type is saved as you go, on your phone or your computer.`}
      raised
    >
      <Box
        component="ol"
        sx={{ m: 0, p: 0, display: 'grid', gap: 4, gridTemplateColumns: { md: 'repeat(3, 1fr)' } }}
      >
        {STEPS.map(({ Picture, title, text }, index) => (
          <Stack key={index} component="li" spacing={2}>
            <Picture />
            <Point title={`${index + 1}. ${translate(title)}`} text={translate(text)} />
          </Stack>
        ))}
      </Box>
    </LandingSection>
  );
}
