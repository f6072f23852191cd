package dev.lexicon.embeddings.internal.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Asks the JVM how it compiles. Without C2 and fused multiply-add the Vector API crawls. */
final class HotSpot {
  private HotSpot() {}

  static boolean compilesVectors() {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm != null
          && is(vm, "UseCompiler", "true")
          && (is(vm, "TieredCompilation", "false") || is(vm, "TieredStopAtLevel", "4"))
          && !is(vm, "CompilationMode", "quick-only")
          && is(vm, "UseFMA", "true")
          && Integer.parseInt(vm.getVMOption("MaxVectorSize").getValue()) >= 16
          && !usesGraal(vm);
    } catch (IllegalArgumentException | SecurityException notHotSpotWithC2) {
      return false;
    }
  }

  private static boolean usesGraal(HotSpotDiagnosticMXBean vm) {
    try {
      return is(vm, "UseJVMCICompiler", "true");
    } catch (IllegalArgumentException optionIsLockedSoOff) {
      return false;
    }
  }

  private static boolean is(HotSpotDiagnosticMXBean vm, String option, String value) {
    return vm.getVMOption(option).getValue().equals(value);
  }
}
