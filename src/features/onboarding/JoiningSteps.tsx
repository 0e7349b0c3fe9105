import { Step, StepLabel, Stepper } from '@mui/material';

interface Props {
  current: 'Membership' | 'Registration';
  /** Incubators register without paying. */
  isFree: boolean;
}

/** How far a newcomer is on the way from an account to a home. */
export function JoiningSteps({ current, isFree }: Props) {
  const steps = ['Account', ...(isFree ? [] : ['Membership']), 'Registration'];
  return (
    <Stepper
      alternativeLabel
      activeStep={steps.indexOf(current)}
      aria-label="Joining"
      sx={{ maxWidth: 480, mx: 'auto', mb: 4 }}
    >
      {steps.map((step) => (
        <Step key={step} aria-current={step === current ? 'step' : undefined}>
          <StepLabel>{step}</StepLabel>
        </Step>
      ))}
    </Stepper>
  );
}
