import { X } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Button } from "./button.tsx";
import { Copyable } from "./copy.tsx";
import { Form } from "./form.tsx";
import { Notice } from "./notice.tsx";

/** Keeps the dialog open until the work has ended. */
type Hold = <Result>(work: Promise<Result>) => Promise<Result>;
const HoldOpen = createContext<Hold>((work) => work);

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const isHeld = useRef(false);
  const hold: Hold = (work) => {
    isHeld.current = true;
    return work.finally(() => {
      isHeld.current = false;
    });
  };
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed returns the focus to the button that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // A page cannot always refuse Escape, so a held dialog opens again.
      onClose={({ currentTarget }) => (isHeld.current ? currentTarget.showModal() : onClose())}
    >
      <div className="stack">
        <h2 id={titleId}>{title}</h2>
        <HoldOpen value={hold}>{children}</HoldOpen>
      </div>
      <Button tone="quiet" icon={X} aria-label="Close" onClick={() => isHeld.current || onClose()} />
    </dialog>
  );
}

interface Props extends Pick<ComponentProps<typeof Button>, "tone" | "icon"> {
  label: string;
  title?: string;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, children, ...look }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export const Cancel = ({ onClick }: { onClick: () => void }) => <Button onClick={onClick}>Cancel</Button>;

interface ConfirmProps extends Omit<Props, "children"> {
  confirm: string;
  /** In place of "Cancel", where that could mean the action itself. */
  dismiss?: string;
  action: ComponentProps<typeof Form>["action"];
  children: ReactNode;
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ confirm, dismiss = "Cancel", action, children, ...button }: ConfirmProps) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form
          submit={confirm}
          tone="danger"
          action={action}
          onDone={close}
          secondary={<Button onClick={close}>{dismiss}</Button>}
        >
          {children}
        </Form>
      )}
    </DialogButton>
  );
}

const focusOnce = (element: HTMLElement | null) => element?.focus();

interface SecretProps {
  submit: string;
  /** Resolves with the new secret. */
  action: (...input: Parameters<ComponentProps<typeof Form>["action"]>) => Promise<string>;
  what: string;
  use: ReactNode;
  close: () => void;
  children: ReactNode;
}

/** A form that makes a secret, and then gives way to the only sight of it. */
export function SecretForm({ submit, action, what, use: purpose, close, children }: SecretProps) {
  const [secret, setSecret] = useState<string>();
  const [isAsked, setAsked] = useState(false);
  const hold = use(HoldOpen);
  if (!secret) {
    // A request that has gone cannot be taken back, and closing would lose the secret in its answer.
    const create = async (...input: Parameters<typeof action>) => {
      setAsked(true);
      setSecret(await hold(action(...input)).finally(() => setAsked(false)));
    };
    return (
      <Form
        submit={submit}
        action={create}
        secondary={
          <Button busy={isAsked} onClick={close}>
            Cancel
          </Button>
        }
      >
        {children}
      </Form>
    );
  }
  return (
    <>
      {/* It takes the focus, so that a second Enter presses nothing. */}
      <div tabIndex={-1} ref={focusOnce}>
        <Notice tone="warn">Copy the {what} now. It is shown only this once.</Notice>
      </div>
      <Copyable text={secret} what={what} />
      <p className="muted">{purpose}</p>
      <div className="form-actions row">
        <Button tone="primary" onClick={close}>
          Done
        </Button>
      </div>
    </>
  );
}
