import MailOutlined from '@mui/icons-material/MailOutlined';
import PhoneOutlined from '@mui/icons-material/PhoneOutlined';
import QuizOutlined from '@mui/icons-material/QuizOutlined';
import { Box, Stack, Typography } from '@mui/material';
import { supportLinks } from '@/shared/settings/contacts';
import { Tile } from '@/shared/ui/display/Tile';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';

/** What people ask before they have a unit, and so before they can read the platform's own FAQ. */
const JOINING_ANSWERS = [
  [
    'The verification mail has not come',
    'Look in your spam folder. Then log in, and press Resend on the page that asks for your code.',
  ],
  [
    'I paid, but I am asked to pay again',
    'Do not pay again. Log in from the browser that you paid in, and your membership is activated. If you cannot, send us the order id from your payment confirmation.',
  ],
  [
    'My company’s name is not accepted',
    'The name becomes your web address, so it has to be in English letters and not already in use. Try another spelling, or add your town.',
  ],
  [
    'Do my staff have to pay?',
    'No. Add them to your organisation as users, and they work under your membership.',
  ],
];

export function HelpCentre({ faq }: { faq: string }) {
  const { phone, email } = supportLinks();
  return (
    <Page title="Help centre" description="Find an answer, or talk to us." narrow>
      <CardGrid>
        <Tile icon={QuizOutlined} title="FAQ" to={faq}>
          Answers for members
        </Tile>
        <Tile icon={MailOutlined} title="E-mail us" to={email.to}>
          {email.label}
        </Tile>
        <Tile icon={PhoneOutlined} title="Call us, 24x7" to={phone.to}>
          {phone.label}
        </Tile>
      </CardGrid>
      <Section title="Joining and paying" level={2}>
        <Panel>
          <Stack component="dl" spacing={2.5} sx={{ m: 0 }}>
            {JOINING_ANSWERS.map(([question, answer]) => (
              <Box key={question}>
                <Typography component="dt" variant="h3">
                  {question}
                </Typography>
                <Typography component="dd" color="textSecondary" sx={{ mt: 0.5 }}>
                  {answer}
                </Typography>
              </Box>
            ))}
          </Stack>
        </Panel>
      </Section>
    </Page>
  );
}
