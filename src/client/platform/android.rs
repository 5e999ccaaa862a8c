//! The calls into `GameActivity.java`.

use bevy::{
    android::{ANDROID_APP, android_activity::WindowManagerFlags},
    prelude::*,
};
use jni::{JNIEnv, JavaVM, objects::JObject};

use super::{AskActivity, lifecycle::StayAwake, safe_area::Insets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(First, measure_insets)
        .add_systems(Last, keep_screen_on.run_if(resource_changed::<StayAwake>));
}

/// The activity keeps its content view clear of the cutout and the system's bars.
fn measure_insets(window: Single<&Window>, mut insets: ResMut<Insets>) {
    let Some(content) = ANDROID_APP.get().map(|app| app.content_rect()) else { return };
    let safe = IRect::new(content.left, content.top, content.right, content.bottom);
    insets.set_if_neq(Insets::around(safe, window.physical_size()));
}

fn keep_screen_on(awake: Res<StayAwake>) {
    let (flag, none) = (WindowManagerFlags::KEEP_SCREEN_ON, WindowManagerFlags::empty());
    let (add, remove) = if **awake { (flag, none) } else { (none, flag) };
    ANDROID_APP.get().into_iter().for_each(|app| app.set_window_flags(add, remove));
}

/// Returns once the player has closed the message.
pub(super) fn alert(_title: &str, message: &str) {
    _ = with_activity(|env, activity| {
        let message = env.new_string(message)?;
        env.call_method(activity, "alert", "(Ljava/lang/String;)V", &[(&message).into()]).map(drop)
    });
}

fn ask(request: On<AskActivity>) {
    let called = with_activity(|env, activity| {
        let (method, path) = match &*request {
            AskActivity::GoToLauncher => {
                return env
                    .call_method(activity, "moveTaskToBack", "(Z)Z", &[true.into()])
                    .map(drop);
            }
            AskActivity::Offer(path) => ("offerFile", path),
            AskActivity::Pick(path) => ("pickFile", path),
        };
        let path = env.new_string(path.to_string_lossy())?;
        env.call_method(activity, method, "(Ljava/lang/String;)V", &[(&path).into()]).map(drop)
    });
    called.unwrap_or_else(|error| warn!("the activity refused {:?}: {error}", *request));
}

#[allow(unsafe_code, reason = "Android hands over the machine and the activity as raw pointers")]
fn with_activity(
    call: impl FnOnce(&mut JNIEnv, &JObject) -> jni::errors::Result<()>,
) -> jni::errors::Result<()> {
    let app = ANDROID_APP.get().expect("set before `main`");
    // SAFETY: both are valid for as long as `app` is, and dropping a `JObject` frees nothing.
    let (machine, activity) = unsafe {
        (JavaVM::from_raw(app.vm_as_ptr().cast())?, JObject::from_raw(app.activity_as_ptr().cast()))
    };
    let mut env = machine.attach_current_thread()?;
    let called = env.with_local_frame(2, |env| call(env, &activity));
    // One left pending would abort the next call.
    env.exception_clear()?;
    called
}
