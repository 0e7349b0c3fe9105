import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import MailOutlined from '@mui/icons-material/MailOutlined';
import PhoneOutlined from '@mui/icons-material/PhoneOutlined';
import QuizOutlined from '@mui/icons-material/QuizOutlined';
import { Box, Stack, Typography } from '@mui/material';
import { translate } from '@/domain/i18n';
import { supportLinks } from '@/shared/settings/contacts';
import { Tile } from '@/shared/ui/display/Tile';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';

/** What people ask before they have a unit, and so before they can read the platform's own FAQ. */
const JOINING_ANSWERS = [
  {
    question: msg`The verification mail has not come`,
    answer: msg`Look in your spam folder. Then log in, and press Resend on the page that asks for your code.`,
  },
  {
    question: msg`I paid, but I am asked to pay again`,
    answer: msg`Do not pay again. Log in from the browser that you paid in, and your membership is activated. If you cannot, send us the order id from your payment confirmation.`,
  },
  {
    question: msg`My company’s name is not accepted`,
    answer: msg`The name becomes your web address, so it has to be in English letters and not already in use. Try another spelling, or add your town.`,
  },
  {
    question: msg`Do my staff have to pay?`,
    answer: msg`No. Add them to your organisation as users, and they work under your membership.`,
  },
];

export function HelpCentre({ faq }: { faq: string }) {
  const { phone, email } = supportLinks();
  return (
    <Page title={t`Help centre`} description={t`Find an answer, or talk to us.`} narrow>
      <CardGrid>
        <Tile icon={QuizOutlined} title={t`FAQ`} to={faq}>
          <Trans>Answers for members</Trans>
        </Tile>
        <Tile icon={MailOutlined} title={t`E-mail us`} to={email.to}>
          {email.label}
        </Tile>
        <Tile icon={PhoneOutlined} title={t`Call us, 24x7`} to={phone.to}>
          {phone.label}
        </Tile>
      </CardGrid>
      <Section title={t`Joining and paying`} level={2}>
        <Panel>
          <Stack component="dl" spacing={2.5} sx={{ m: 0 }}>
            {JOINING_ANSWERS.map(({ question, answer }, index) => (
              <Box key={index}>
                <Typography component="dt" variant="h3">
                  {translate(question)}
                </Typography>
                <Typography component="dd" color="textSecondary" sx={{ mt: 0.5 }}>
                  {translate(answer)}
                </Typography>
              </Box>
            ))}
          </Stack>
        </Panel>
      </Section>
    </Page>
  );
}
