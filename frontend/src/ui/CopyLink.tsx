import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { Button } from './Button';
import { Field } from './Field';
import { Icon } from './Icon';

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
    return document.execCommand('copy');
  }
}

export function CopyLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Field
      ref={input}
      label={label}
      value={url}
      readOnly
      onFocus={(event) => event.target.select()}
      error={
        copied === false
          ? t`The browser would not copy. It is selected: copy it by hand.`
          : undefined
      }
      action={
        <Button
          variant="primary"
          aria-live="polite"
          onClick={() => {
            if (input.current) void copyFrom(input.current).then(setCopied);
          }}
        >
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? t`Copied` : t`Copy`}
        </Button>
      }
    />
  );
}
